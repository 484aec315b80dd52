<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="484" tileheight="470" tilecount="40" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="props/barrels.png" width="180" height="146"/>
 </tile>
 <tile id="1">
  <image source="props/beacon-1.png" width="258" height="470"/>
  <animation>
   <frame tileid="1" duration="340"/>
   <frame tileid="2" duration="340"/>
   <frame tileid="3" duration="340"/>
   <frame tileid="4" duration="340"/>
  </animation>
 </tile>
 <tile id="2">
  <image source="props/beacon-2.png" width="258" height="470"/>
 </tile>
 <tile id="3">
  <image source="props/beacon-3.png" width="258" height="470"/>
 </tile>
 <tile id="4">
  <image source="props/beacon-4.png" width="258" height="470"/>
 </tile>
 <tile id="5">
  <image source="props/blue-boat-1.png" width="392" height="220"/>
  <animation>
   <frame tileid="5" duration="380"/>
   <frame tileid="6" duration="380"/>
   <frame tileid="7" duration="380"/>
   <frame tileid="8" duration="380"/>
  </animation>
 </tile>
 <tile id="6">
  <image source="props/blue-boat-2.png" width="392" height="220"/>
 </tile>
 <tile id="7">
  <image source="props/blue-boat-3.png" width="392" height="220"/>
 </tile>
 <tile id="8">
  <image source="props/blue-boat-4.png" width="392" height="220"/>
 </tile>
 <tile id="9">
  <image source="props/bollard.png" width="62" height="62"/>
 </tile>
 <tile id="10">
  <image source="props/card-table.png" width="348" height="216"/>
 </tile>
 <tile id="11">
  <image source="props/creels.png" width="172" height="122"/>
 </tile>
 <tile id="12">
  <image source="props/drying-nets.png" width="304" height="222"/>
 </tile>
 <tile id="13">
  <image source="props/fish-stall.png" width="404" height="294"/>
 </tile>
 <tile id="14">
  <image source="props/gull-1.png" width="76" height="56"/>
  <animation>
   <frame tileid="14" duration="600"/>
   <frame tileid="15" duration="600"/>
   <frame tileid="16" duration="600"/>
  </animation>
 </tile>
 <tile id="15">
  <image source="props/gull-2.png" width="76" height="56"/>
 </tile>
 <tile id="16">
  <image source="props/gull-3.png" width="76" height="56"/>
 </tile>
 <tile id="17">
  <image source="props/hatch-card-table.png" width="348" height="210"/>
 </tile>
 <tile id="18">
  <image source="props/lantern-string-1.png" width="484" height="318"/>
  <animation>
   <frame tileid="18" duration="260"/>
   <frame tileid="19" duration="260"/>
   <frame tileid="20" duration="260"/>
   <frame tileid="21" duration="260"/>
  </animation>
 </tile>
 <tile id="19">
  <image source="props/lantern-string-2.png" width="484" height="318"/>
 </tile>
 <tile id="20">
  <image source="props/lantern-string-3.png" width="484" height="318"/>
 </tile>
 <tile id="21">
  <image source="props/lantern-string-4.png" width="484" height="318"/>
 </tile>
 <tile id="22">
  <image source="props/lemon-cart.png" width="272" height="182"/>
 </tile>
 <tile id="23">
  <image source="props/lemon-tree.png" width="164" height="260"/>
 </tile>
 <tile id="24">
  <image source="props/low-lantern-string-1.png" width="344" height="192"/>
  <animation>
   <frame tileid="24" duration="260"/>
   <frame tileid="25" duration="260"/>
   <frame tileid="26" duration="260"/>
   <frame tileid="27" duration="260"/>
  </animation>
 </tile>
 <tile id="25">
  <image source="props/low-lantern-string-2.png" width="344" height="192"/>
 </tile>
 <tile id="26">
  <image source="props/low-lantern-string-3.png" width="344" height="192"/>
 </tile>
 <tile id="27">
  <image source="props/low-lantern-string-4.png" width="344" height="192"/>
 </tile>
 <tile id="28">
  <image source="props/motor-launch-1.png" width="442" height="192"/>
  <animation>
   <frame tileid="28" duration="300"/>
   <frame tileid="29" duration="300"/>
   <frame tileid="30" duration="300"/>
   <frame tileid="31" duration="300"/>
  </animation>
 </tile>
 <tile id="29">
  <image source="props/motor-launch-2.png" width="442" height="192"/>
 </tile>
 <tile id="30">
  <image source="props/motor-launch-3.png" width="442" height="192"/>
 </tile>
 <tile id="31">
  <image source="props/motor-launch-4.png" width="442" height="192"/>
 </tile>
 <tile id="32">
  <image source="props/red-boat-1.png" width="392" height="220"/>
  <animation>
   <frame tileid="32" duration="420"/>
   <frame tileid="33" duration="420"/>
   <frame tileid="34" duration="420"/>
   <frame tileid="35" duration="420"/>
  </animation>
 </tile>
 <tile id="33">
  <image source="props/red-boat-2.png" width="392" height="220"/>
 </tile>
 <tile id="34">
  <image source="props/red-boat-3.png" width="392" height="220"/>
 </tile>
 <tile id="35">
  <image source="props/red-boat-4.png" width="392" height="220"/>
 </tile>
 <tile id="36">
  <image source="props/seismograph-1.png" width="164" height="160"/>
  <animation>
   <frame tileid="36" duration="180"/>
   <frame tileid="37" duration="180"/>
   <frame tileid="38" duration="180"/>
  </animation>
 </tile>
 <tile id="37">
  <image source="props/seismograph-2.png" width="164" height="160"/>
 </tile>
 <tile id="38">
  <image source="props/seismograph-3.png" width="164" height="160"/>
 </tile>
 <tile id="39">
  <image source="props/telescope.png" width="146" height="186"/>
 </tile>
</tileset>
