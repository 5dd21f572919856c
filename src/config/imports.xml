<?xml version="1.0"?>
<!DOCTYPE import-control PUBLIC "-//Checkstyle//DTD ImportControl Configuration 1.4//EN"
    "https://checkstyle.org/dtds/import_control_1_4.dtd">
<!-- Imports point down: cli, output, practice, then marble, maze and input, then system, then grid. -->
<import-control pkg="solve">
  <allow pkg="java"/>
  <allow pkg="solve.grid"/>
  <allow pkg="solve.support"/>
  <subpackage name="cli">
    <allow pkg="picocli"/>
    <allow pkg="solve"/>
  </subpackage>
  <subpackage name="output">
    <allow pkg="com.fasterxml.jackson.core"/>
    <allow pkg="javax"/>
    <allow pkg="solve\.(marble|maze|input|output|practice)" regex="true"/>
  </subpackage>
  <subpackage name="practice">
    <allow pkg="solve\.(marble|maze|practice)" regex="true"/>
  </subpackage>
  <subpackage name="input">
    <allow pkg="solve.input"/>
    <!-- A stage sees only the stages before it. -->
    <subpackage name="text">
      <disallow pkg="solve\.input\.(table|scan|tree|names|grids|uses|numbers|account)" regex="true"/>
    </subpackage>
    <subpackage name="table">
      <disallow pkg="solve\.input\.(scan|tree|names|grids|uses|numbers|account)" regex="true"/>
    </subpackage>
    <subpackage name="scan">
      <disallow pkg="solve\.input\.(tree|names|grids|uses|numbers|account)" regex="true"/>
    </subpackage>
    <subpackage name="tree">
      <disallow pkg="solve\.input\.(names|grids|uses|numbers|account)" regex="true"/>
    </subpackage>
    <subpackage name="names">
      <disallow pkg="solve\.input\.(grids|uses|numbers|account)" regex="true"/>
    </subpackage>
    <subpackage name="grids">
      <disallow pkg="solve\.input\.(uses|numbers|account)" regex="true"/>
    </subpackage>
    <subpackage name="uses">
      <disallow pkg="solve\.input\.(numbers|account)" regex="true"/>
    </subpackage>
    <subpackage name="numbers">
      <disallow pkg="solve\.input\.(account)" regex="true"/>
    </subpackage>
  </subpackage>
</import-control>
