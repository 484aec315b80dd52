<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="128" tileheight="128" tilecount="176" columns="16">
 <image source="tiles.png" width="2048" height="1408"/>
 <tile id="105">
  <animation>
   <frame tileid="105" duration="200"/>
   <frame tileid="106" duration="200"/>
   <frame tileid="107" duration="200"/>
  </animation>
 </tile>
 <tile id="121">
  <animation>
   <frame tileid="121" duration="200"/>
   <frame tileid="122" duration="200"/>
   <frame tileid="123" duration="200"/>
  </animation>
 </tile>
 <tile id="128">
  <animation>
   <frame tileid="128" duration="110"/>
   <frame tileid="130" duration="110"/>
   <frame tileid="132" duration="110"/>
   <frame tileid="135" duration="110"/>
  </animation>
 </tile>
 <tile id="129">
  <animation>
   <frame tileid="129" duration="110"/>
   <frame tileid="131" duration="110"/>
   <frame tileid="133" duration="110"/>
   <frame tileid="136" duration="110"/>
  </animation>
 </tile>
 <tile id="141">
  <animation>
   <frame tileid="141" duration="140"/>
   <frame tileid="144" duration="140"/>
   <frame tileid="146" duration="140"/>
   <frame tileid="148" duration="140"/>
  </animation>
 </tile>
 <tile id="142">
  <animation>
   <frame tileid="142" duration="140"/>
   <frame tileid="145" duration="140"/>
   <frame tileid="147" duration="140"/>
   <frame tileid="149" duration="140"/>
  </animation>
 </tile>
 <tile id="159">
  <animation>
   <frame tileid="159" duration="130"/>
   <frame tileid="160" duration="130"/>
   <frame tileid="161" duration="130"/>
   <frame tileid="162" duration="130"/>
  </animation>
 </tile>
</tileset>
