<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="512" tileheight="450" tilecount="44" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="props/blue-pole.png" width="60" height="208"/>
 </tile>
 <tile id="1">
  <image source="props/candelabrum-1.png" width="154" height="256"/>
  <animation>
   <frame tileid="1" duration="160"/>
   <frame tileid="2" duration="160"/>
   <frame tileid="3" duration="160"/>
   <frame tileid="4" duration="160"/>
  </animation>
 </tile>
 <tile id="2">
  <image source="props/candelabrum-2.png" width="154" height="256"/>
 </tile>
 <tile id="3">
  <image source="props/candelabrum-3.png" width="154" height="256"/>
 </tile>
 <tile id="4">
  <image source="props/candelabrum-4.png" width="154" height="256"/>
 </tile>
 <tile id="5">
  <image source="props/conjuring-table.png" width="364" height="216"/>
 </tile>
 <tile id="6">
  <image source="props/dancers-1.png" width="240" height="256"/>
  <animation>
   <frame tileid="6" duration="300"/>
   <frame tileid="7" duration="300"/>
   <frame tileid="8" duration="300"/>
   <frame tileid="9" duration="300"/>
  </animation>
 </tile>
 <tile id="7">
  <image source="props/dancers-2.png" width="240" height="256"/>
 </tile>
 <tile id="8">
  <image source="props/dancers-3.png" width="240" height="256"/>
 </tile>
 <tile id="9">
  <image source="props/dancers-4.png" width="240" height="256"/>
 </tile>
 <tile id="10">
  <image source="props/drum-table.png" width="364" height="216"/>
 </tile>
 <tile id="11">
  <image source="props/gondola-1.png" width="512" height="210"/>
  <animation>
   <frame tileid="11" duration="400"/>
   <frame tileid="12" duration="400"/>
   <frame tileid="13" duration="400"/>
   <frame tileid="14" duration="400"/>
  </animation>
 </tile>
 <tile id="12">
  <image source="props/gondola-2.png" width="512" height="210"/>
 </tile>
 <tile id="13">
  <image source="props/gondola-3.png" width="512" height="210"/>
 </tile>
 <tile id="14">
  <image source="props/gondola-4.png" width="512" height="210"/>
 </tile>
 <tile id="15">
  <image source="props/lantern-gondola-1.png" width="512" height="250"/>
  <animation>
   <frame tileid="15" duration="470"/>
   <frame tileid="16" duration="470"/>
   <frame tileid="17" duration="470"/>
   <frame tileid="18" duration="470"/>
  </animation>
 </tile>
 <tile id="16">
  <image source="props/lantern-gondola-2.png" width="512" height="250"/>
 </tile>
 <tile id="17">
  <image source="props/lantern-gondola-3.png" width="512" height="250"/>
 </tile>
 <tile id="18">
  <image source="props/lantern-gondola-4.png" width="512" height="250"/>
 </tile>
 <tile id="19">
  <image source="props/lion-column.png" width="140" height="450"/>
 </tile>
 <tile id="20">
  <image source="props/lion-column-east.png" width="140" height="450"/>
 </tile>
 <tile id="21">
  <image source="props/magic-cabinet-1.png" width="226" height="368"/>
  <animation>
   <frame tileid="21" duration="300"/>
   <frame tileid="22" duration="300"/>
  </animation>
 </tile>
 <tile id="22">
  <image source="props/magic-cabinet-2.png" width="226" height="368"/>
 </tile>
 <tile id="23">
  <image source="props/mask-stall.png" width="260" height="268"/>
 </tile>
 <tile id="24">
  <image source="props/maskers.png" width="228" height="248"/>
 </tile>
 <tile id="25">
  <image source="props/onlookers.png" width="234" height="248"/>
 </tile>
 <tile id="26">
  <image source="props/orange-tree.png" width="108" height="202"/>
 </tile>
 <tile id="27">
  <image source="props/parapet.png" width="412" height="178"/>
 </tile>
 <tile id="28">
  <image source="props/pigeons-1.png" width="188" height="72"/>
  <animation>
   <frame tileid="28" duration="420"/>
   <frame tileid="29" duration="420"/>
  </animation>
 </tile>
 <tile id="29">
  <image source="props/pigeons-2.png" width="188" height="72"/>
 </tile>
 <tile id="30">
  <image source="props/puppet-booth-1.png" width="212" height="276"/>
  <animation>
   <frame tileid="30" duration="380"/>
   <frame tileid="31" duration="380"/>
  </animation>
 </tile>
 <tile id="31">
  <image source="props/puppet-booth-2.png" width="212" height="276"/>
 </tile>
 <tile id="32">
  <image source="props/red-pole.png" width="60" height="208"/>
 </tile>
 <tile id="33">
  <image source="props/revellers-gondola-1.png" width="512" height="216"/>
  <animation>
   <frame tileid="33" duration="440"/>
   <frame tileid="34" duration="440"/>
   <frame tileid="35" duration="440"/>
   <frame tileid="36" duration="440"/>
  </animation>
 </tile>
 <tile id="34">
  <image source="props/revellers-gondola-2.png" width="512" height="216"/>
 </tile>
 <tile id="35">
  <image source="props/revellers-gondola-3.png" width="512" height="216"/>
 </tile>
 <tile id="36">
  <image source="props/revellers-gondola-4.png" width="512" height="216"/>
 </tile>
 <tile id="37">
  <image source="props/street-lamp.png" width="202" height="280"/>
 </tile>
 <tile id="38">
  <image source="props/title-table.png" width="364" height="216"/>
 </tile>
 <tile id="39">
  <image source="props/trophy-1.png" width="184" height="282"/>
  <animation>
   <frame tileid="39" duration="220"/>
   <frame tileid="40" duration="220"/>
   <frame tileid="41" duration="220"/>
   <frame tileid="42" duration="220"/>
  </animation>
 </tile>
 <tile id="40">
  <image source="props/trophy-2.png" width="184" height="282"/>
 </tile>
 <tile id="41">
  <image source="props/trophy-3.png" width="184" height="282"/>
 </tile>
 <tile id="42">
  <image source="props/trophy-4.png" width="184" height="282"/>
 </tile>
 <tile id="43">
  <image source="props/well.png" width="164" height="220"/>
 </tile>
</tileset>
