<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="516" tileheight="376" tilecount="32" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="props/candelabrum-1.png" width="174" height="298"/>
  <animation>
   <frame tileid="0" duration="170"/>
   <frame tileid="1" duration="170"/>
   <frame tileid="2" duration="170"/>
   <frame tileid="3" duration="170"/>
  </animation>
 </tile>
 <tile id="1">
  <image source="props/candelabrum-2.png" width="174" height="298"/>
 </tile>
 <tile id="2">
  <image source="props/candelabrum-3.png" width="174" height="298"/>
 </tile>
 <tile id="3">
  <image source="props/candelabrum-4.png" width="174" height="298"/>
 </tile>
 <tile id="4">
  <image source="props/card-table.png" width="356" height="196"/>
 </tile>
 <tile id="5">
  <image source="props/chaise-longue.png" width="314" height="176"/>
 </tile>
 <tile id="6">
  <image source="props/champagne.png" width="160" height="188"/>
 </tile>
 <tile id="7">
  <image source="props/chandelier-1.png" width="288" height="376"/>
  <animation>
   <frame tileid="7" duration="220"/>
   <frame tileid="8" duration="220"/>
   <frame tileid="9" duration="220"/>
   <frame tileid="10" duration="220"/>
  </animation>
 </tile>
 <tile id="8">
  <image source="props/chandelier-2.png" width="288" height="376"/>
 </tile>
 <tile id="9">
  <image source="props/chandelier-3.png" width="288" height="376"/>
 </tile>
 <tile id="10">
  <image source="props/chandelier-4.png" width="288" height="376"/>
 </tile>
 <tile id="11">
  <image source="props/corgi-1.png" width="130" height="118"/>
  <animation>
   <frame tileid="11" duration="260"/>
   <frame tileid="12" duration="260"/>
  </animation>
 </tile>
 <tile id="12">
  <image source="props/corgi-2.png" width="130" height="118"/>
 </tile>
 <tile id="13">
  <image source="props/drawing-board.png" width="204" height="226"/>
 </tile>
 <tile id="14">
  <image source="props/fountain-1.png" width="516" height="292"/>
  <animation>
   <frame tileid="14" duration="150"/>
   <frame tileid="15" duration="150"/>
   <frame tileid="16" duration="150"/>
   <frame tileid="17" duration="150"/>
  </animation>
 </tile>
 <tile id="15">
  <image source="props/fountain-2.png" width="516" height="292"/>
 </tile>
 <tile id="16">
  <image source="props/fountain-3.png" width="516" height="292"/>
 </tile>
 <tile id="17">
  <image source="props/fountain-4.png" width="516" height="292"/>
 </tile>
 <tile id="18">
  <image source="props/gramophone-1.png" width="162" height="304"/>
  <animation>
   <frame tileid="18" duration="260"/>
   <frame tileid="19" duration="260"/>
   <frame tileid="20" duration="260"/>
   <frame tileid="21" duration="260"/>
  </animation>
 </tile>
 <tile id="19">
  <image source="props/gramophone-2.png" width="162" height="304"/>
 </tile>
 <tile id="20">
  <image source="props/gramophone-3.png" width="162" height="304"/>
 </tile>
 <tile id="21">
  <image source="props/gramophone-4.png" width="162" height="304"/>
 </tile>
 <tile id="22">
  <image source="props/harp.png" width="150" height="270"/>
 </tile>
 <tile id="23">
  <image source="props/rose-urn.png" width="120" height="232"/>
 </tile>
 <tile id="24">
  <image source="props/steam-engine-1.png" width="312" height="372"/>
  <animation>
   <frame tileid="24" duration="140"/>
   <frame tileid="25" duration="140"/>
   <frame tileid="26" duration="140"/>
   <frame tileid="27" duration="140"/>
  </animation>
 </tile>
 <tile id="25">
  <image source="props/steam-engine-2.png" width="312" height="372"/>
 </tile>
 <tile id="26">
  <image source="props/steam-engine-3.png" width="312" height="372"/>
 </tile>
 <tile id="27">
  <image source="props/steam-engine-4.png" width="312" height="372"/>
 </tile>
 <tile id="28">
  <image source="props/suit-of-armour.png" width="146" height="318"/>
 </tile>
 <tile id="29">
  <image source="props/throne.png" width="210" height="348"/>
 </tile>
 <tile id="30">
  <image source="props/toolbox.png" width="162" height="114"/>
 </tile>
 <tile id="31">
  <image source="props/topiary.png" width="104" height="222"/>
 </tile>
</tileset>
