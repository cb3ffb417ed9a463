<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>sbm</groupId>
    <artifactId>sbm-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>sbm-bench</artifactId>
  <description>Benchmarks and calibration experiments.</description>

  <properties>
    <main.class>sbm.bench.Bench</main.class>
    <runnable.jar>sbm-bench.jar</runnable.jar>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>sbm</groupId>
      <artifactId>sbm-core</artifactId>
    </dependency>
    <dependency>
      <groupId>sbm</groupId>
      <artifactId>sbm-ising</artifactId>
    </dependency>
    <dependency>
      <groupId>sbm</groupId>
      <artifactId>sbm-largedev</artifactId>
    </dependency>
    <dependency>
      <groupId>sbm</groupId>
      <artifactId>sbm-estimation</artifactId>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
