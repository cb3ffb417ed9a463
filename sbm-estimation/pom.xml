<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>sbm</groupId>
    <artifactId>sbm-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>sbm-estimation</artifactId>
  <description>Blocks and parameters of a graph.</description>

  <dependencies>
    <dependency>
      <groupId>sbm</groupId>
      <artifactId>sbm-core</artifactId>
    </dependency>
    <dependency>
      <groupId>sbm</groupId>
      <artifactId>sbm-ising</artifactId>
    </dependency>
  </dependencies>
</project>
