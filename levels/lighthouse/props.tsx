<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="468" tileheight="980" tilecount="46" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="props/anchor.png" width="146" height="166"/>
 </tile>
 <tile id="1">
  <image source="props/beach-chair.png" width="172" height="236"/>
 </tile>
 <tile id="2">
  <image source="props/buoy-1.png" width="108" height="130"/>
  <animation>
   <frame tileid="2" duration="380"/>
   <frame tileid="3" duration="380"/>
   <frame tileid="4" duration="380"/>
   <frame tileid="5" duration="380"/>
  </animation>
 </tile>
 <tile id="3">
  <image source="props/buoy-2.png" width="108" height="130"/>
 </tile>
 <tile id="4">
  <image source="props/buoy-3.png" width="108" height="130"/>
 </tile>
 <tile id="5">
  <image source="props/buoy-4.png" width="108" height="130"/>
 </tile>
 <tile id="6">
  <image source="props/cable-drum.png" width="340" height="208"/>
 </tile>
 <tile id="7">
  <image source="props/cat-1.png" width="156" height="120"/>
  <animation>
   <frame tileid="7" duration="600"/>
   <frame tileid="8" duration="600"/>
  </animation>
 </tile>
 <tile id="8">
  <image source="props/cat-2.png" width="156" height="120"/>
 </tile>
 <tile id="9">
  <image source="props/chart-table.png" width="356" height="212"/>
 </tile>
 <tile id="10">
  <image source="props/clock-1.png" width="100" height="308"/>
  <animation>
   <frame tileid="10" duration="250"/>
   <frame tileid="11" duration="250"/>
   <frame tileid="12" duration="250"/>
   <frame tileid="13" duration="250"/>
  </animation>
 </tile>
 <tile id="11">
  <image source="props/clock-2.png" width="100" height="308"/>
 </tile>
 <tile id="12">
  <image source="props/clock-3.png" width="100" height="308"/>
 </tile>
 <tile id="13">
  <image source="props/clock-4.png" width="100" height="308"/>
 </tile>
 <tile id="14">
  <image source="props/counter.png" width="468" height="224"/>
 </tile>
 <tile id="15">
  <image source="props/cutter-1.png" width="426" height="336"/>
  <animation>
   <frame tileid="15" duration="420"/>
   <frame tileid="16" duration="420"/>
   <frame tileid="17" duration="420"/>
   <frame tileid="18" duration="420"/>
  </animation>
 </tile>
 <tile id="16">
  <image source="props/cutter-2.png" width="426" height="336"/>
 </tile>
 <tile id="17">
  <image source="props/cutter-3.png" width="426" height="336"/>
 </tile>
 <tile id="18">
  <image source="props/cutter-4.png" width="426" height="336"/>
 </tile>
 <tile id="19">
  <image source="props/door-lamp.png" width="154" height="232"/>
 </tile>
 <tile id="20">
  <image source="props/easel.png" width="144" height="230"/>
 </tile>
 <tile id="21">
  <image source="props/ewe-1.png" width="140" height="110"/>
  <animation>
   <frame tileid="21" duration="1400"/>
   <frame tileid="22" duration="1400"/>
  </animation>
 </tile>
 <tile id="22">
  <image source="props/ewe-2.png" width="140" height="110"/>
 </tile>
 <tile id="23">
  <image source="props/gulls-1.png" width="200" height="96"/>
  <animation>
   <frame tileid="23" duration="200"/>
   <frame tileid="24" duration="200"/>
   <frame tileid="25" duration="200"/>
   <frame tileid="26" duration="200"/>
  </animation>
 </tile>
 <tile id="24">
  <image source="props/gulls-2.png" width="200" height="96"/>
 </tile>
 <tile id="25">
  <image source="props/gulls-3.png" width="200" height="96"/>
 </tile>
 <tile id="26">
  <image source="props/gulls-4.png" width="200" height="96"/>
 </tile>
 <tile id="27">
  <image source="props/herring-barrel.png" width="112" height="158"/>
 </tile>
 <tile id="28">
  <image source="props/herring-rack.png" width="236" height="178"/>
 </tile>
 <tile id="29">
  <image source="props/hollyhocks.png" width="116" height="132"/>
 </tile>
 <tile id="30">
  <image source="props/lamp-table.png" width="162" height="226"/>
 </tile>
 <tile id="31">
  <image source="props/lighthouse.png" width="420" height="980"/>
 </tile>
 <tile id="32">
  <image source="props/mailbags.png" width="164" height="124"/>
 </tile>
 <tile id="33">
  <image source="props/seals-1.png" width="332" height="134"/>
  <animation>
   <frame tileid="33" duration="800"/>
   <frame tileid="34" duration="800"/>
  </animation>
 </tile>
 <tile id="34">
  <image source="props/seals-2.png" width="332" height="134"/>
 </tile>
 <tile id="35">
  <image source="props/settle.png" width="260" height="176"/>
 </tile>
 <tile id="36">
  <image source="props/sheep-1.png" width="140" height="110"/>
  <animation>
   <frame tileid="36" duration="1100"/>
   <frame tileid="37" duration="1100"/>
  </animation>
 </tile>
 <tile id="37">
  <image source="props/sheep-2.png" width="140" height="110"/>
 </tile>
 <tile id="38">
  <image source="props/ship-model.png" width="140" height="218"/>
 </tile>
 <tile id="39">
  <image source="props/stool.png" width="72" height="84"/>
 </tile>
 <tile id="40">
  <image source="props/tea-table.png" width="356" height="212"/>
 </tile>
 <tile id="41">
  <image source="props/tiled-stove-1.png" width="204" height="358"/>
  <animation>
   <frame tileid="41" duration="150"/>
   <frame tileid="42" duration="150"/>
   <frame tileid="43" duration="150"/>
   <frame tileid="44" duration="150"/>
  </animation>
 </tile>
 <tile id="42">
  <image source="props/tiled-stove-2.png" width="204" height="358"/>
 </tile>
 <tile id="43">
  <image source="props/tiled-stove-3.png" width="204" height="358"/>
 </tile>
 <tile id="44">
  <image source="props/tiled-stove-4.png" width="204" height="358"/>
 </tile>
 <tile id="45">
  <image source="props/withy.png" width="56" height="144"/>
 </tile>
</tileset>
