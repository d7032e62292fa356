<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dogwatch</groupId>
    <artifactId>dogwatch</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>dogwatch-tests</artifactId>
  <description>Tests that cross modules</description>

  <dependencies>
    <dependency>
      <groupId>dogwatch</groupId>
      <artifactId>dogwatch-app</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>testfx-junit5</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>openjfx-monocle</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit-junit5</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <properties>
    <!-- Each fork has a headless screen of its own. Three keep two cores busy, as screen tests often wait. -->
    <test.forks>3</test.forks>
    <!-- Tests lay out and picture the screen themselves, so a slow pulse only saves drawing what nobody sees. -->
    <display.options>
      -Djavafx.animation.pulse=10 -Dtestfx.headless=true -Dglass.platform=Monocle -Dmonocle.platform=Headless -Dheadless.geometry=2560x1080-32
    </display.options>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- In Turkish, so that every test would show a letter that follows the locale. -->
          <argLine>-Duser.language=tr -Dtestfx.robot=glass -Dprism.order=sw -Djava.awt.headless=true ${test.jvm} ${display.options}</argLine>
          <forkCount>${test.forks}</forkCount>
          <environmentVariables>
            <!-- So that no test meets the plug-ins of whoever runs it. -->
            <XDG_DATA_HOME>${project.build.directory}/no-data</XDG_DATA_HOME>
          </environmentVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Runs only the tests that need a display and a window manager. -->
      <id>window</id>
      <properties>
        <display.options>-Dtestfx.headless=false</display.options>
        <!-- Tests in a real window would fight over the focus. -->
        <test.forks>1</test.forks>
        <groups>window</groups>
        <excludedGroups />
      </properties>
    </profile>
  </profiles>
</project>
