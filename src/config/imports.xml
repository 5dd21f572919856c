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
      <disallow pkg="solve.stress.grading"/>
      <disallow pkg="solve.stress" exact-match="true"/>
    </subpackage>
    <subpackage name="process">
      <disallow pkg="solve.stress.grading"/>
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
    <!-- Each part of the reader may use only those that are named here. -->
    <subpackage name="text">
      <allow pkg="solve\.input\.(text|lists|model|source)" regex="true"/>
      <disallow pkg="solve.input"/>
    </subpackage>
    <subpackage name="lists">
      <allow pkg="solve\.input\.(lists|model|source)" regex="true"/>
      <disallow pkg="solve.input"/>
    </subpackage>
    <subpackage name="rows">
      <allow pkg="solve\.input\.(rows|tables|model|source)" regex="true"/>
      <disallow pkg="solve.input"/>
    </subpackage>
    <subpackage name="(tables|model)" regex="true">
      <allow pkg="solve\.input\.(model|source)" regex="true"/>
      <disallow pkg="solve.input"/>
    </subpackage>
    <subpackage name="source">
      <allow pkg="solve.input.source"/>
      <disallow pkg="solve.input"/>
    </subpackage>
  </subpackage>
  <subpackage name="support">
    <disallow pkg="solve.grid"/>
  </subpackage>
</import-control>
