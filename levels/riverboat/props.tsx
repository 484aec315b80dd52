<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="636" tileheight="1088" tilecount="20" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="props/bar.png" width="636" height="208"/>
 </tile>
 <tile id="1">
  <image source="props/barrel.png" width="96" height="122"/>
 </tile>
 <tile id="2">
  <image source="props/bass.png" width="72" height="204"/>
 </tile>
 <tile id="3">
  <image source="props/card-table.png" width="356" height="208"/>
 </tile>
 <tile id="4">
  <image source="props/crates.png" width="140" height="216"/>
 </tile>
 <tile id="5">
  <image source="props/door-lamp.png" width="146" height="200"/>
 </tile>
 <tile id="6">
  <image source="props/funnel-1.png" width="186" height="520"/>
  <animation>
   <frame tileid="6" duration="200"/>
   <frame tileid="7" duration="200"/>
   <frame tileid="8" duration="200"/>
   <frame tileid="9" duration="200"/>
  </animation>
 </tile>
 <tile id="7">
  <image source="props/funnel-2.png" width="186" height="520"/>
 </tile>
 <tile id="8">
  <image source="props/funnel-3.png" width="186" height="520"/>
 </tile>
 <tile id="9">
  <image source="props/funnel-4.png" width="186" height="520"/>
 </tile>
 <tile id="10">
  <image source="props/lamp-table.png" width="140" height="206"/>
 </tile>
 <tile id="11">
  <image source="props/lifebuoy.png" width="88" height="88"/>
 </tile>
 <tile id="12">
  <image source="props/microphone.png" width="48" height="158"/>
 </tile>
 <tile id="13">
  <image source="props/paddle-wheel-1.png" width="396" height="1088"/>
  <animation>
   <frame tileid="13" duration="130"/>
   <frame tileid="14" duration="130"/>
   <frame tileid="15" duration="130"/>
   <frame tileid="16" duration="130"/>
  </animation>
 </tile>
 <tile id="14">
  <image source="props/paddle-wheel-2.png" width="396" height="1088"/>
 </tile>
 <tile id="15">
  <image source="props/paddle-wheel-3.png" width="396" height="1088"/>
 </tile>
 <tile id="16">
  <image source="props/paddle-wheel-4.png" width="396" height="1088"/>
 </tile>
 <tile id="17">
  <image source="props/palm.png" width="204" height="216"/>
 </tile>
 <tile id="18">
  <image source="props/piano.png" width="318" height="170"/>
 </tile>
 <tile id="19">
  <image source="props/stool.png" width="70" height="78"/>
 </tile>
</tileset>
