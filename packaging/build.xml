<?xml version="1.0" encoding="UTF-8"?>
<!-- Wraps target/repscope.jar with jpackage. Run it through `mvn -Pdist -DskipTests package`. -->
<project name="dist" default="deb">
  <property name="jpackage" value="${java.home}/bin/jpackage"/>
  <condition property="icon" value="repscope.ico">
    <os family="windows"/>
  </condition>
  <condition property="icon" value="repscope.icns" else="repscope.png">
    <os family="mac"/>
  </condition>
  <available property="debian" file="/usr/bin/dpkg-deb"/>

  <target name="image">
    <delete dir="target/dist"/>
    <copy file="target/repscope.jar" todir="target/dist-input"/>
    <exec executable="${jpackage}" failonerror="true">
      <arg line="--type app-image --dest target/dist --input target/dist-input --main-jar repscope.jar"/>
      <arg line="--name RepScope --app-version ${version} --icon packaging/${icon}"/>
      <arg line="--add-modules java.desktop,java.logging,java.management,java.scripting,java.xml,jdk.charsets,jdk.unsupported"/>
    </exec>
  </target>

  <target name="deb" depends="image" if="debian">
    <exec executable="${jpackage}" failonerror="true">
      <arg line="--type deb --dest target/dist --app-image target/dist/RepScope --resource-dir packaging/deb"/>
      <arg line="--name RepScope --app-version ${version} --icon packaging/${icon} --vendor RepScope"/>
      <arg line="--linux-package-name repscope --linux-shortcut --linux-menu-group Development"/>
      <!-- JavaFX loads GTK from inside the jar, where jpackage does not look for what it needs. -->
      <arg value="--linux-package-deps"/>
      <arg value="libgtk-3-0, libxtst6, fonts-dejavu-core"/>
      <arg value="--description"/>
      <arg value="Debugger and teaching tool for replication graphs"/>
    </exec>
  </target>
</project>
