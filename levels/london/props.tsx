<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="868" tileheight="424" tilecount="27" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="props/aspidistra.png" width="176" height="230"/>
 </tile>
 <tile id="1">
  <image source="props/bicycle.png" width="188" height="116"/>
 </tile>
 <tile id="2">
  <image source="props/blackboard.png" width="236" height="262"/>
 </tile>
 <tile id="3">
  <image source="props/card-table.png" width="344" height="210"/>
 </tile>
 <tile id="4">
  <image source="props/cat-1.png" width="150" height="66"/>
  <animation>
   <frame tileid="4" duration="380"/>
   <frame tileid="5" duration="380"/>
   <frame tileid="6" duration="380"/>
   <frame tileid="7" duration="380"/>
  </animation>
 </tile>
 <tile id="5">
  <image source="props/cat-2.png" width="150" height="66"/>
 </tile>
 <tile id="6">
  <image source="props/cat-3.png" width="150" height="66"/>
 </tile>
 <tile id="7">
  <image source="props/cat-4.png" width="150" height="66"/>
 </tile>
 <tile id="8">
  <image source="props/coffee-sacks.png" width="172" height="128"/>
 </tile>
 <tile id="9">
  <image source="props/counter-1.png" width="868" height="404"/>
  <animation>
   <frame tileid="9" duration="190"/>
   <frame tileid="10" duration="190"/>
   <frame tileid="11" duration="190"/>
   <frame tileid="12" duration="190"/>
  </animation>
 </tile>
 <tile id="10">
  <image source="props/counter-2.png" width="868" height="404"/>
 </tile>
 <tile id="11">
  <image source="props/counter-3.png" width="868" height="404"/>
 </tile>
 <tile id="12">
  <image source="props/counter-4.png" width="868" height="404"/>
 </tile>
 <tile id="13">
  <image source="props/hat-stand.png" width="122" height="240"/>
 </tile>
 <tile id="14">
  <image source="props/long-clock-1.png" width="110" height="348"/>
  <animation>
   <frame tileid="14" duration="300"/>
   <frame tileid="15" duration="300"/>
   <frame tileid="16" duration="300"/>
   <frame tileid="17" duration="300"/>
  </animation>
 </tile>
 <tile id="15">
  <image source="props/long-clock-2.png" width="110" height="348"/>
 </tile>
 <tile id="16">
  <image source="props/long-clock-3.png" width="110" height="348"/>
 </tile>
 <tile id="17">
  <image source="props/long-clock-4.png" width="110" height="348"/>
 </tile>
 <tile id="18">
  <image source="props/omnibus.png" width="634" height="372"/>
 </tile>
 <tile id="19">
  <image source="props/pillar-box.png" width="84" height="152"/>
 </tile>
 <tile id="20">
  <image source="props/reading-lamp.png" width="186" height="294"/>
 </tile>
 <tile id="21">
  <image source="props/settle.png" width="452" height="234"/>
 </tile>
 <tile id="22">
  <image source="props/stool.png" width="70" height="80"/>
 </tile>
 <tile id="23">
  <image source="props/street-lamp.png" width="234" height="424"/>
 </tile>
 <tile id="24">
  <image source="props/tea-table.png" width="272" height="146"/>
 </tile>
 <tile id="25">
  <image source="props/telephone-box.png" width="164" height="286"/>
 </tile>
 <tile id="26">
  <image source="props/wing-chair.png" width="164" height="198"/>
 </tile>
</tileset>
