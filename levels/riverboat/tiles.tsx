<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="128" tileheight="128" tilecount="96" columns="12">
 <image source="tiles.png" width="1536" height="1024"/>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="220"/>
   <frame tileid="33" duration="220"/>
   <frame tileid="36" duration="220"/>
   <frame tileid="38" duration="220"/>
   <frame tileid="52" duration="220"/>
   <frame tileid="54" duration="220"/>
  </animation>
 </tile>
 <tile id="11">
  <animation>
   <frame tileid="11" duration="220"/>
   <frame tileid="34" duration="220"/>
   <frame tileid="37" duration="220"/>
   <frame tileid="39" duration="220"/>
   <frame tileid="53" duration="220"/>
   <frame tileid="55" duration="220"/>
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="220"/>
   <frame tileid="45" duration="220"/>
   <frame tileid="48" duration="220"/>
   <frame tileid="50" duration="220"/>
   <frame tileid="64" duration="220"/>
   <frame tileid="66" duration="220"/>
  </animation>
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="220"/>
   <frame tileid="46" duration="220"/>
   <frame tileid="49" duration="220"/>
   <frame tileid="51" duration="220"/>
   <frame tileid="65" duration="220"/>
   <frame tileid="67" duration="220"/>
  </animation>
 </tile>
 <tile id="58">
  <animation>
   <frame tileid="58" duration="260"/>
   <frame tileid="59" duration="260"/>
   <frame tileid="60" duration="260"/>
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="260"/>
   <frame tileid="71" duration="260"/>
   <frame tileid="72" duration="260"/>
  </animation>
 </tile>
 <tile id="77">
  <animation>
   <frame tileid="77" duration="240"/>
   <frame tileid="78" duration="240"/>
   <frame tileid="79" duration="240"/>
  </animation>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="90" duration="150"/>
   <frame tileid="91" duration="150"/>
   <frame tileid="92" duration="150"/>
   <frame tileid="93" duration="150"/>
  </animation>
 </tile>
</tileset>
