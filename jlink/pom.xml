<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dogwatch</groupId>
    <artifactId>dogwatch</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>dogwatch-jlink</artifactId>
  <packaging>pom</packaging>
  <description>The trimmed Java runtime</description>

  <dependencies>
    <dependency>
      <groupId>dogwatch</groupId>
      <artifactId>dogwatch-app</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <!-- mvn -Pimage -DskipTests package leaves the runtime in jlink/target/runtime. -->
      <id>image</id>
      <properties>
        <runtime.folder>${project.build.directory}/runtime</runtime.folder>
      </properties>
      <build>
        <plugins>
          <plugin>
            <!-- jlink will not write into a folder that exists. -->
            <artifactId>maven-clean-plugin</artifactId>
            <version>3.4.1</version>
            <executions>
              <execution>
                <phase>prepare-package</phase>
                <goals>
                  <goal>clean</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.5.1</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/jlink</executable>
                  <workingDirectory>${project.basedir}</workingDirectory>
                  <arguments>
                    <argument>@options.txt</argument>
                    <argument>--output</argument>
                    <argument>${runtime.folder}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
