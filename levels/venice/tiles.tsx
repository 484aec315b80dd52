<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="128" tileheight="128" tilecount="375" columns="25">
 <image source="tiles.png" width="3200" height="1920"/>
 <tile id="170">
  <animation>
   <frame tileid="170" duration="520"/>
   <frame tileid="212" duration="520"/>
  </animation>
 </tile>
 <tile id="171">
  <animation>
   <frame tileid="171" duration="520"/>
   <frame tileid="213" duration="520"/>
  </animation>
 </tile>
 <tile id="172">
  <animation>
   <frame tileid="172" duration="520"/>
   <frame tileid="214" duration="520"/>
  </animation>
 </tile>
 <tile id="173">
  <animation>
   <frame tileid="173" duration="520"/>
   <frame tileid="215" duration="520"/>
  </animation>
 </tile>
 <tile id="174">
  <animation>
   <frame tileid="174" duration="520"/>
   <frame tileid="216" duration="520"/>
  </animation>
 </tile>
 <tile id="195">
  <animation>
   <frame tileid="195" duration="520"/>
   <frame tileid="237" duration="520"/>
  </animation>
 </tile>
 <tile id="196">
  <animation>
   <frame tileid="196" duration="520"/>
   <frame tileid="238" duration="520"/>
  </animation>
 </tile>
 <tile id="197">
  <animation>
   <frame tileid="197" duration="520"/>
   <frame tileid="239" duration="520"/>
  </animation>
 </tile>
 <tile id="198">
  <animation>
   <frame tileid="198" duration="520"/>
   <frame tileid="240" duration="520"/>
  </animation>
 </tile>
 <tile id="199">
  <animation>
   <frame tileid="199" duration="520"/>
   <frame tileid="241" duration="520"/>
  </animation>
 </tile>
 <tile id="223">
  <animation>
   <frame tileid="223" duration="210"/>
   <frame tileid="225" duration="210"/>
   <frame tileid="227" duration="210"/>
   <frame tileid="229" duration="210"/>
   <frame tileid="231" duration="210"/>
   <frame tileid="233" duration="210"/>
  </animation>
 </tile>
 <tile id="224">
  <animation>
   <frame tileid="224" duration="210"/>
   <frame tileid="226" duration="210"/>
   <frame tileid="228" duration="210"/>
   <frame tileid="230" duration="210"/>
   <frame tileid="232" duration="210"/>
   <frame tileid="234" duration="210"/>
  </animation>
 </tile>
 <tile id="235">
  <animation>
   <frame tileid="235" duration="240"/>
   <frame tileid="262" duration="240"/>
   <frame tileid="264" duration="240"/>
   <frame tileid="266" duration="240"/>
   <frame tileid="268" duration="240"/>
   <frame tileid="270" duration="240"/>
  </animation>
 </tile>
 <tile id="236">
  <animation>
   <frame tileid="236" duration="240"/>
   <frame tileid="263" duration="240"/>
   <frame tileid="265" duration="240"/>
   <frame tileid="267" duration="240"/>
   <frame tileid="269" duration="240"/>
   <frame tileid="271" duration="240"/>
  </animation>
 </tile>
 <tile id="248">
  <animation>
   <frame tileid="248" duration="210"/>
   <frame tileid="250" duration="210"/>
   <frame tileid="252" duration="210"/>
   <frame tileid="254" duration="210"/>
   <frame tileid="256" duration="210"/>
   <frame tileid="258" duration="210"/>
  </animation>
 </tile>
 <tile id="249">
  <animation>
   <frame tileid="249" duration="210"/>
   <frame tileid="251" duration="210"/>
   <frame tileid="253" duration="210"/>
   <frame tileid="255" duration="210"/>
   <frame tileid="257" duration="210"/>
   <frame tileid="259" duration="210"/>
  </animation>
 </tile>
 <tile id="260">
  <animation>
   <frame tileid="260" duration="240"/>
   <frame tileid="287" duration="240"/>
   <frame tileid="289" duration="240"/>
   <frame tileid="291" duration="240"/>
   <frame tileid="293" duration="240"/>
   <frame tileid="295" duration="240"/>
  </animation>
 </tile>
 <tile id="261">
  <animation>
   <frame tileid="261" duration="240"/>
   <frame tileid="288" duration="240"/>
   <frame tileid="290" duration="240"/>
   <frame tileid="292" duration="240"/>
   <frame tileid="294" duration="240"/>
   <frame tileid="296" duration="240"/>
  </animation>
 </tile>
 <tile id="272">
  <animation>
   <frame tileid="272" duration="270"/>
   <frame tileid="275" duration="270"/>
   <frame tileid="277" duration="270"/>
   <frame tileid="279" duration="270"/>
   <frame tileid="281" duration="270"/>
   <frame tileid="283" duration="270"/>
  </animation>
 </tile>
 <tile id="273">
  <animation>
   <frame tileid="273" duration="270"/>
   <frame tileid="276" duration="270"/>
   <frame tileid="278" duration="270"/>
   <frame tileid="280" duration="270"/>
   <frame tileid="282" duration="270"/>
   <frame tileid="284" duration="270"/>
  </animation>
 </tile>
 <tile id="274">
  <animation>
   <frame tileid="274" duration="240"/>
   <frame tileid="324" duration="240"/>
   <frame tileid="327" duration="240"/>
   <frame tileid="328" duration="240"/>
  </animation>
 </tile>
 <tile id="285">
  <animation>
   <frame tileid="285" duration="220"/>
   <frame tileid="312" duration="220"/>
   <frame tileid="314" duration="220"/>
   <frame tileid="316" duration="220"/>
   <frame tileid="318" duration="220"/>
   <frame tileid="320" duration="220"/>
  </animation>
 </tile>
 <tile id="286">
  <animation>
   <frame tileid="286" duration="220"/>
   <frame tileid="313" duration="220"/>
   <frame tileid="315" duration="220"/>
   <frame tileid="317" duration="220"/>
   <frame tileid="319" duration="220"/>
   <frame tileid="321" duration="220"/>
  </animation>
 </tile>
 <tile id="297">
  <animation>
   <frame tileid="297" duration="270"/>
   <frame tileid="300" duration="270"/>
   <frame tileid="302" duration="270"/>
   <frame tileid="304" duration="270"/>
   <frame tileid="306" duration="270"/>
   <frame tileid="308" duration="270"/>
  </animation>
 </tile>
 <tile id="298">
  <animation>
   <frame tileid="298" duration="270"/>
   <frame tileid="301" duration="270"/>
   <frame tileid="303" duration="270"/>
   <frame tileid="305" duration="270"/>
   <frame tileid="307" duration="270"/>
   <frame tileid="309" duration="270"/>
  </animation>
 </tile>
 <tile id="299">
  <animation>
   <frame tileid="299" duration="240"/>
   <frame tileid="349" duration="240"/>
   <frame tileid="352" duration="240"/>
   <frame tileid="353" duration="240"/>
  </animation>
 </tile>
 <tile id="310">
  <animation>
   <frame tileid="310" duration="220"/>
   <frame tileid="337" duration="220"/>
   <frame tileid="339" duration="220"/>
   <frame tileid="341" duration="220"/>
   <frame tileid="343" duration="220"/>
   <frame tileid="345" duration="220"/>
  </animation>
 </tile>
 <tile id="311">
  <animation>
   <frame tileid="311" duration="220"/>
   <frame tileid="338" duration="220"/>
   <frame tileid="340" duration="220"/>
   <frame tileid="342" duration="220"/>
   <frame tileid="344" duration="220"/>
   <frame tileid="346" duration="220"/>
  </animation>
 </tile>
</tileset>
