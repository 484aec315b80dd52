<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="128" tileheight="128" tilecount="192" columns="16">
 <image source="tiles.png" width="2048" height="1536"/>
 <tile id="109">
  <animation>
   <frame tileid="109" duration="280"/>
   <frame tileid="121" duration="280"/>
   <frame tileid="123" duration="280"/>
   <frame tileid="128" duration="280"/>
  </animation>
 </tile>
 <tile id="110">
  <animation>
   <frame tileid="110" duration="280"/>
   <frame tileid="122" duration="280"/>
   <frame tileid="124" duration="280"/>
   <frame tileid="129" duration="280"/>
  </animation>
 </tile>
 <tile id="125">
  <animation>
   <frame tileid="125" duration="280"/>
   <frame tileid="137" duration="280"/>
   <frame tileid="139" duration="280"/>
   <frame tileid="144" duration="280"/>
  </animation>
 </tile>
 <tile id="126">
  <animation>
   <frame tileid="126" duration="280"/>
   <frame tileid="138" duration="280"/>
   <frame tileid="140" duration="280"/>
   <frame tileid="145" duration="280"/>
  </animation>
 </tile>
 <tile id="130">
  <animation>
   <frame tileid="130" duration="300"/>
   <frame tileid="132" duration="300"/>
   <frame tileid="134" duration="300"/>
   <frame tileid="141" duration="300"/>
  </animation>
 </tile>
 <tile id="131">
  <animation>
   <frame tileid="131" duration="300"/>
   <frame tileid="133" duration="300"/>
   <frame tileid="135" duration="300"/>
   <frame tileid="142" duration="300"/>
  </animation>
 </tile>
 <tile id="146">
  <animation>
   <frame tileid="146" duration="300"/>
   <frame tileid="148" duration="300"/>
   <frame tileid="150" duration="300"/>
   <frame tileid="157" duration="300"/>
  </animation>
 </tile>
 <tile id="147">
  <animation>
   <frame tileid="147" duration="300"/>
   <frame tileid="149" duration="300"/>
   <frame tileid="151" duration="300"/>
   <frame tileid="158" duration="300"/>
  </animation>
 </tile>
 <tile id="159">
  <animation>
   <frame tileid="159" duration="240"/>
   <frame tileid="182" duration="240"/>
   <frame tileid="183" duration="240"/>
   <frame tileid="184" duration="240"/>
  </animation>
 </tile>
 <tile id="160">
  <animation>
   <frame tileid="160" duration="320"/>
   <frame tileid="163" duration="320"/>
   <frame tileid="170" duration="320"/>
   <frame tileid="173" duration="320"/>
  </animation>
 </tile>
 <tile id="161">
  <animation>
   <frame tileid="161" duration="320"/>
   <frame tileid="164" duration="320"/>
   <frame tileid="171" duration="320"/>
   <frame tileid="174" duration="320"/>
  </animation>
 </tile>
 <tile id="162">
  <animation>
   <frame tileid="162" duration="320"/>
   <frame tileid="165" duration="320"/>
   <frame tileid="172" duration="320"/>
   <frame tileid="175" duration="320"/>
  </animation>
 </tile>
 <tile id="166">
  <animation>
   <frame tileid="166" duration="260"/>
   <frame tileid="176" duration="260"/>
   <frame tileid="178" duration="260"/>
   <frame tileid="180" duration="260"/>
  </animation>
 </tile>
 <tile id="167">
  <animation>
   <frame tileid="167" duration="260"/>
   <frame tileid="177" duration="260"/>
   <frame tileid="179" duration="260"/>
   <frame tileid="181" duration="260"/>
  </animation>
 </tile>
</tileset>
