<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>sbm</groupId>
    <artifactId>sbm-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>sbm-cli</artifactId>
  <description>The sbm command line.</description>

  <properties>
    <main.class>sbm.cli.Main</main.class>
    <runnable.jar>sbm.jar</runnable.jar>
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
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-toml</artifactId>
    </dependency>
    <dependency>
      <groupId>com.ezylang</groupId>
      <artifactId>EvalEx</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jfree</groupId>
      <artifactId>jfreechart</artifactId>
    </dependency>
    <dependency>
      <groupId>de.erichseifert.vectorgraphics2d</groupId>
      <artifactId>VectorGraphics2D</artifactId>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
