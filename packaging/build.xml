<?xml version="1.0" encoding="UTF-8"?>
<!-- Wraps target/repscope.jar with jpackage. Run it through `mvn -Pdist -DskipTests package`. -->
<project name="dist" default="speed-up">
  <property name="jpackage" value="${java.home}/bin/jpackage"/>
  <condition property="icon" value="repscope.ico">
    <os family="windows"/>
  </condition>
  <condition property="icon" value="repscope.icns" else="repscope.png">
    <os family="mac"/>
  </condition>
  <available property="debian" file="/usr/bin/dpkg-deb"/>
  <available property="xvfb" file="/usr/bin/xvfb-run"/>
  <property name="app" location="target/dist/RepScope/lib/app"/>
  <loadfile property="window-options" srcFile="packaging/window.options">
    <filterchain><suffixlines suffix=" "/><striplinebreaks/><trim/></filterchain>
  </loadfile>

  <target name="image">
    <delete dir="target/dist"/>
    <copy file="target/repscope.jar" todir="target/dist-input"/>
    <exec executable="${jpackage}" failonerror="true">
      <arg line="--type app-image --dest target/dist --input target/dist-input --main-jar repscope.jar"/>
      <arg line="--name RepScope --app-version ${version} --icon packaging/${icon}"/>
      <arg line="--add-modules java.desktop,java.logging,java.management,java.scripting,java.xml,jdk.charsets,jdk.unsupported"/>
      <arg line="--java-options -XX:SharedArchiveFile=$APPDIR/start.jsa"/>
      <arg value="--java-options"/>
      <arg value="${window-options}"/>
    </exec>
  </target>

  <!-- Opens the window once on a hidden display, to list the classes that a start loads. -->
  <target name="list-classes" depends="image" if="xvfb">
    <exec executable="xvfb-run">
      <env key="JAVA_TOOL_OPTIONS"
           value="-XX:DumpLoadedClassList=target/dist/RepScope/lib/app/start-classes.txt -Drepscope.home=target/dist-home"/>
      <arg line="-a sh -c"/>
      <arg value="timeout 15 target/dist/RepScope/bin/RepScope sample-scenes/ambush.json || true"/>
    </exec>
    <delete dir="target/dist-home"/>
    <copy file="packaging/speed-up-start" todir="${app}"/>
    <chmod file="${app}/speed-up-start" perm="755"/>
  </target>

  <target name="deb" depends="list-classes" if="debian">
    <exec executable="${jpackage}" failonerror="true">
      <arg line="--type deb --dest target/dist --app-image target/dist/RepScope --resource-dir packaging/deb"/>
      <arg line="--name RepScope --app-version ${version} --icon packaging/${icon} --vendor RepScope"/>
      <arg line="--linux-package-name repscope --linux-shortcut --linux-menu-group Development"/>
      <!-- The maintainer is the vendor with this address. Debian needs one, and the project has none. -->
      <arg line="--linux-deb-maintainer repscope@example.org"/>
      <!-- JavaFX loads GTK from inside the jar, where jpackage does not look for what it needs. -->
      <arg value="--linux-package-deps"/>
      <arg value="libgtk-3-0, libxtst6, fonts-dejavu-core"/>
      <arg value="--description"/>
      <arg value="Debugger and teaching tool for replication graphs"/>
    </exec>
  </target>

  <!-- Runs after the .deb, which makes its own archive when it is installed. -->
  <target name="speed-up" depends="deb" if="xvfb">
    <exec executable="${app}/speed-up-start" failonerror="true"/>
  </target>
</project>
