<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="820" tileheight="390" tilecount="39" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="props/bar.png" width="620" height="236"/>
 </tile>
 <tile id="1">
  <image source="props/barrel.png" width="112" height="138"/>
 </tile>
 <tile id="2">
  <image source="props/campfire-1.png" width="224" height="274"/>
  <animation>
   <frame tileid="2" duration="140"/>
   <frame tileid="3" duration="140"/>
   <frame tileid="4" duration="140"/>
   <frame tileid="5" duration="140"/>
  </animation>
 </tile>
 <tile id="3">
  <image source="props/campfire-2.png" width="224" height="274"/>
 </tile>
 <tile id="4">
  <image source="props/campfire-3.png" width="224" height="274"/>
 </tile>
 <tile id="5">
  <image source="props/campfire-4.png" width="224" height="274"/>
 </tile>
 <tile id="6">
  <image source="props/crate-table.png" width="364" height="204"/>
 </tile>
 <tile id="7">
  <image source="props/husky-1.png" width="124" height="162"/>
  <animation>
   <frame tileid="7" duration="260"/>
   <frame tileid="8" duration="260"/>
  </animation>
 </tile>
 <tile id="8">
  <image source="props/husky-2.png" width="124" height="162"/>
 </tile>
 <tile id="9">
  <image source="props/lantern-post.png" width="146" height="268"/>
 </tile>
 <tile id="10">
  <image source="props/nugget-1.png" width="162" height="250"/>
  <animation>
   <frame tileid="10" duration="220"/>
   <frame tileid="11" duration="220"/>
   <frame tileid="12" duration="220"/>
   <frame tileid="13" duration="220"/>
  </animation>
 </tile>
 <tile id="11">
  <image source="props/nugget-2.png" width="162" height="250"/>
 </tile>
 <tile id="12">
  <image source="props/nugget-3.png" width="162" height="250"/>
 </tile>
 <tile id="13">
  <image source="props/nugget-4.png" width="162" height="250"/>
 </tile>
 <tile id="14">
  <image source="props/ore-cart.png" width="228" height="206"/>
 </tile>
 <tile id="15">
  <image source="props/owners-table.png" width="356" height="212"/>
 </tile>
 <tile id="16">
  <image source="props/piano.png" width="292" height="286"/>
 </tile>
 <tile id="17">
  <image source="props/signpost.png" width="234" height="156"/>
 </tile>
 <tile id="18">
  <image source="props/ski-plane.png" width="820" height="382"/>
 </tile>
 <tile id="19">
  <image source="props/sled.png" width="302" height="158"/>
 </tile>
 <tile id="20">
  <image source="props/sleeping-husky-1.png" width="164" height="114"/>
  <animation>
   <frame tileid="20" duration="900"/>
   <frame tileid="21" duration="900"/>
  </animation>
 </tile>
 <tile id="21">
  <image source="props/sleeping-husky-2.png" width="164" height="114"/>
 </tile>
 <tile id="22">
  <image source="props/spruce.png" width="236" height="390"/>
 </tile>
 <tile id="23">
  <image source="props/stool.png" width="76" height="86"/>
 </tile>
 <tile id="24">
  <image source="props/stove-1.png" width="162" height="332"/>
  <animation>
   <frame tileid="24" duration="240"/>
   <frame tileid="25" duration="240"/>
   <frame tileid="26" duration="240"/>
  </animation>
 </tile>
 <tile id="25">
  <image source="props/stove-2.png" width="162" height="332"/>
 </tile>
 <tile id="26">
  <image source="props/stove-3.png" width="162" height="332"/>
 </tile>
 <tile id="27">
  <image source="props/stump-table.png" width="348" height="210"/>
 </tile>
 <tile id="28">
  <image source="props/supper-table.png" width="220" height="220"/>
 </tile>
 <tile id="29">
  <image source="props/swing-door.png" width="60" height="130"/>
 </tile>
 <tile id="30">
  <image source="props/swing-door-right.png" width="60" height="130"/>
 </tile>
 <tile id="31">
  <image source="props/wheel-of-fortune-1.png" width="196" height="322"/>
  <animation>
   <frame tileid="31" duration="140"/>
   <frame tileid="32" duration="140"/>
   <frame tileid="33" duration="140"/>
   <frame tileid="34" duration="140"/>
   <frame tileid="35" duration="140"/>
   <frame tileid="36" duration="140"/>
  </animation>
 </tile>
 <tile id="32">
  <image source="props/wheel-of-fortune-2.png" width="196" height="322"/>
 </tile>
 <tile id="33">
  <image source="props/wheel-of-fortune-3.png" width="196" height="322"/>
 </tile>
 <tile id="34">
  <image source="props/wheel-of-fortune-4.png" width="196" height="322"/>
 </tile>
 <tile id="35">
  <image source="props/wheel-of-fortune-5.png" width="196" height="322"/>
 </tile>
 <tile id="36">
  <image source="props/wheel-of-fortune-6.png" width="196" height="322"/>
 </tile>
 <tile id="37">
  <image source="props/woodpile.png" width="220" height="166"/>
 </tile>
 <tile id="38">
  <image source="props/young-spruce.png" width="152" height="250"/>
 </tile>
</tileset>
