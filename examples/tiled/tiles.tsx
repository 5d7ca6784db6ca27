<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="16" tileheight="16" tilecount="3" columns="3">
 <image source="tiles.png" width="48" height="16"/>
 <tile id="2" type="thing">
  <properties>
   <property name="push" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
