<?xml version="1.0"?>
<!DOCTYPE import-control PUBLIC "-//Checkstyle//DTD ImportControl Configuration 1.4//EN"
    "https://checkstyle.org/dtds/import_control_1_4.dtd">
<!-- Imports point down: cli, then output and practice, then marble, maze and input, then grid. -->
<import-control pkg="solve">
  <allow pkg="java"/>
  <allow pkg="solve.grid"/>
  <subpackage name="cli">
    <allow pkg="picocli"/>
    <allow pkg="solve"/>
  </subpackage>
  <subpackage name="output">
    <allow pkg="com.fasterxml.jackson.core"/>
    <allow pkg="javax"/>
    <allow pkg="solve\.(marble|maze|input|output)" regex="true"/>
  </subpackage>
  <subpackage name="practice">
    <allow pkg="solve\.(marble|maze|input|practice)" regex="true"/>
  </subpackage>
  <subpackage name="input">
    <allow pkg="solve.input"/>
  </subpackage>
</import-control>
