<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="128" tileheight="128" tilecount="176" columns="16">
 <image source="tiles.png" width="2048" height="1408"/>
 <tile id="111">
  <animation>
   <frame tileid="111" duration="260"/>
   <frame tileid="127" duration="260"/>
   <frame tileid="159" duration="260"/>
   <frame tileid="165" duration="260"/>
  </animation>
 </tile>
</tileset>
