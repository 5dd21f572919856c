<?xml version="1.0"?>
<!DOCTYPE import-control PUBLIC "-//Checkstyle//DTD ImportControl Configuration 1.4//EN"
    "https://checkstyle.org/dtds/import_control_1_4.dtd">
<!-- Imports point down: each package may use only those that are listed for it, and grid and support. -->
<import-control pkg="solve">
  <allow pkg="java"/>
  <allow pkg="solve.grid"/>
  <allow pkg="solve.support"/>
  <subpackage name="cli">
    <allow pkg="picocli"/>
    <allow pkg="solve"/>
  </subpackage>
  <subpackage name="stress">
    <allow pkg="com.fasterxml.jackson.core"/>
    <allow pkg="solve\.(stress|generate|judge|output|input)" regex="true"/>
    <subpackage name="language">
      <disallow pkg="solve.stress" exact-match="true"/>
    </subpackage>
    <subpackage name="process">
      <disallow pkg="solve.stress" exact-match="true"/>
      <disallow pkg="solve.stress.language"/>
    </subpackage>
  </subpackage>
  <subpackage name="(generate|judge)" regex="true">
    <allow pkg="solve\.(marble|maze)" regex="true"/>
  </subpackage>
  <subpackage name="output">
    <allow pkg="com.fasterxml.jackson.core"/>
    <allow pkg="javax"/>
    <allow pkg="solve\.(output|marble|maze|input)" regex="true"/>
  </subpackage>
  <subpackage name="input">
    <allow pkg="solve.input"/>
  </subpackage>
  <subpackage name="support">
    <disallow pkg="solve.grid"/>
  </subpackage>
</import-control>
