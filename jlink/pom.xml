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
  <description>Makes the trimmed Java runtime, the portable archive and the installers</description>

  <dependencies>
    <dependency>
      <groupId>dogwatch</groupId>
      <artifactId>dogwatch-app</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <!-- mvn -Pimage -DskipTests package leaves the runtime in jlink/target/runtime, and the downloads in dist. -->
      <id>image</id>
      <properties>
        <!-- Or none, or a list such as deb,rpm. -->
        <installers>auto</installers>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <arguments>
                    <argument>-Djava.awt.headless=true</argument>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>dogwatch.packaging.Packager</argument>
                    <argument>${project.basedir}/..</argument>
                    <argument>${build.folder}</argument>
                    <argument>${project.version}</argument>
                    <argument>${installers}</argument>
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
