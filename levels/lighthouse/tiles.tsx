<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="128" tileheight="128" tilecount="725" columns="25">
 <image source="tiles.png" width="3200" height="3712"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="380"/>
   <frame tileid="5" duration="380"/>
   <frame tileid="10" duration="380"/>
   <frame tileid="15" duration="380"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="380"/>
   <frame tileid="6" duration="380"/>
   <frame tileid="11" duration="380"/>
   <frame tileid="16" duration="380"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="380"/>
   <frame tileid="7" duration="380"/>
   <frame tileid="12" duration="380"/>
   <frame tileid="17" duration="380"/>
  </animation>
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="380"/>
   <frame tileid="23" duration="380"/>
   <frame tileid="201" duration="380"/>
   <frame tileid="203" duration="380"/>
  </animation>
 </tile>
 <tile id="27">
  <animation>
   <frame tileid="27" duration="380"/>
   <frame tileid="32" duration="380"/>
   <frame tileid="37" duration="380"/>
   <frame tileid="42" duration="380"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="380"/>
   <frame tileid="33" duration="380"/>
   <frame tileid="38" duration="380"/>
   <frame tileid="43" duration="380"/>
  </animation>
 </tile>
 <tile id="29">
  <animation>
   <frame tileid="29" duration="380"/>
   <frame tileid="34" duration="380"/>
   <frame tileid="39" duration="380"/>
   <frame tileid="44" duration="380"/>
  </animation>
 </tile>
 <tile id="45">
  <animation>
   <frame tileid="45" duration="380"/>
   <frame tileid="47" duration="380"/>
   <frame tileid="225" duration="380"/>
   <frame tileid="227" duration="380"/>
  </animation>
 </tile>
 <tile id="46">
  <animation>
   <frame tileid="46" duration="380"/>
   <frame tileid="48" duration="380"/>
   <frame tileid="226" duration="380"/>
   <frame tileid="228" duration="380"/>
  </animation>
 </tile>
 <tile id="53">
  <animation>
   <frame tileid="53" duration="380"/>
   <frame tileid="58" duration="380"/>
   <frame tileid="63" duration="380"/>
   <frame tileid="68" duration="380"/>
  </animation>
 </tile>
 <tile id="54">
  <animation>
   <frame tileid="54" duration="380"/>
   <frame tileid="59" duration="380"/>
   <frame tileid="64" duration="380"/>
   <frame tileid="69" duration="380"/>
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="380"/>
   <frame tileid="72" duration="380"/>
   <frame tileid="250" duration="380"/>
   <frame tileid="252" duration="380"/>
  </animation>
 </tile>
 <tile id="79">
  <animation>
   <frame tileid="79" duration="380"/>
   <frame tileid="84" duration="380"/>
   <frame tileid="89" duration="380"/>
   <frame tileid="94" duration="380"/>
  </animation>
 </tile>
 <tile id="95">
  <animation>
   <frame tileid="95" duration="380"/>
   <frame tileid="97" duration="380"/>
   <frame tileid="275" duration="380"/>
   <frame tileid="277" duration="380"/>
  </animation>
 </tile>
 <tile id="104">
  <animation>
   <frame tileid="104" duration="380"/>
   <frame tileid="109" duration="380"/>
   <frame tileid="114" duration="380"/>
   <frame tileid="119" duration="380"/>
  </animation>
 </tile>
 <tile id="120">
  <animation>
   <frame tileid="120" duration="380"/>
   <frame tileid="122" duration="380"/>
   <frame tileid="300" duration="380"/>
   <frame tileid="302" duration="380"/>
  </animation>
 </tile>
 <tile id="124">
  <animation>
   <frame tileid="124" duration="380"/>
   <frame tileid="149" duration="380"/>
   <frame tileid="174" duration="380"/>
   <frame tileid="199" duration="380"/>
  </animation>
 </tile>
 <tile id="129">
  <animation>
   <frame tileid="129" duration="380"/>
   <frame tileid="134" duration="380"/>
   <frame tileid="139" duration="380"/>
   <frame tileid="144" duration="380"/>
  </animation>
 </tile>
 <tile id="145">
  <animation>
   <frame tileid="145" duration="380"/>
   <frame tileid="147" duration="380"/>
   <frame tileid="325" duration="380"/>
   <frame tileid="327" duration="380"/>
  </animation>
 </tile>
 <tile id="154">
  <animation>
   <frame tileid="154" duration="380"/>
   <frame tileid="159" duration="380"/>
   <frame tileid="164" duration="380"/>
   <frame tileid="169" duration="380"/>
  </animation>
 </tile>
 <tile id="170">
  <animation>
   <frame tileid="170" duration="380"/>
   <frame tileid="172" duration="380"/>
   <frame tileid="350" duration="380"/>
   <frame tileid="352" duration="380"/>
  </animation>
 </tile>
 <tile id="178">
  <animation>
   <frame tileid="178" duration="380"/>
   <frame tileid="183" duration="380"/>
   <frame tileid="188" duration="380"/>
   <frame tileid="193" duration="380"/>
  </animation>
 </tile>
 <tile id="179">
  <animation>
   <frame tileid="179" duration="380"/>
   <frame tileid="184" duration="380"/>
   <frame tileid="189" duration="380"/>
   <frame tileid="194" duration="380"/>
  </animation>
 </tile>
 <tile id="195">
  <animation>
   <frame tileid="195" duration="380"/>
   <frame tileid="197" duration="380"/>
   <frame tileid="375" duration="380"/>
   <frame tileid="377" duration="380"/>
  </animation>
 </tile>
 <tile id="196">
  <animation>
   <frame tileid="196" duration="380"/>
   <frame tileid="198" duration="380"/>
   <frame tileid="376" duration="380"/>
   <frame tileid="378" duration="380"/>
  </animation>
 </tile>
 <tile id="223">
  <animation>
   <frame tileid="223" duration="240"/>
   <frame tileid="273" duration="240"/>
   <frame tileid="473" duration="240"/>
   <frame tileid="645" duration="240"/>
   <frame tileid="647" duration="240"/>
   <frame tileid="650" duration="240"/>
  </animation>
 </tile>
 <tile id="224">
  <animation>
   <frame tileid="224" duration="240"/>
   <frame tileid="274" duration="240"/>
   <frame tileid="474" duration="240"/>
   <frame tileid="646" duration="240"/>
   <frame tileid="648" duration="240"/>
   <frame tileid="651" duration="240"/>
  </animation>
 </tile>
 <tile id="248">
  <animation>
   <frame tileid="248" duration="240"/>
   <frame tileid="298" duration="240"/>
   <frame tileid="498" duration="240"/>
   <frame tileid="670" duration="240"/>
   <frame tileid="672" duration="240"/>
   <frame tileid="675" duration="240"/>
  </animation>
 </tile>
 <tile id="249">
  <animation>
   <frame tileid="249" duration="240"/>
   <frame tileid="299" duration="240"/>
   <frame tileid="499" duration="240"/>
   <frame tileid="671" duration="240"/>
   <frame tileid="673" duration="240"/>
   <frame tileid="676" duration="240"/>
  </animation>
 </tile>
 <tile id="319">
  <animation>
   <frame tileid="319" duration="380"/>
   <frame tileid="338" duration="380"/>
   <frame tileid="357" duration="380"/>
   <frame tileid="393" duration="380"/>
  </animation>
 </tile>
 <tile id="320">
  <animation>
   <frame tileid="320" duration="380"/>
   <frame tileid="339" duration="380"/>
   <frame tileid="358" duration="380"/>
   <frame tileid="394" duration="380"/>
  </animation>
 </tile>
 <tile id="343">
  <animation>
   <frame tileid="343" duration="380"/>
   <frame tileid="362" duration="380"/>
   <frame tileid="381" duration="380"/>
   <frame tileid="417" duration="380"/>
  </animation>
 </tile>
 <tile id="344">
  <animation>
   <frame tileid="344" duration="380"/>
   <frame tileid="363" duration="380"/>
   <frame tileid="382" duration="380"/>
   <frame tileid="418" duration="380"/>
  </animation>
 </tile>
 <tile id="345">
  <animation>
   <frame tileid="345" duration="380"/>
   <frame tileid="364" duration="380"/>
   <frame tileid="383" duration="380"/>
   <frame tileid="419" duration="380"/>
  </animation>
 </tile>
 <tile id="367">
  <animation>
   <frame tileid="367" duration="380"/>
   <frame tileid="386" duration="380"/>
   <frame tileid="405" duration="380"/>
   <frame tileid="441" duration="380"/>
  </animation>
 </tile>
 <tile id="368">
  <animation>
   <frame tileid="368" duration="380"/>
   <frame tileid="387" duration="380"/>
   <frame tileid="406" duration="380"/>
   <frame tileid="442" duration="380"/>
  </animation>
 </tile>
 <tile id="425">
  <animation>
   <frame tileid="425" duration="300"/>
   <frame tileid="434" duration="300"/>
   <frame tileid="437" duration="300"/>
   <frame tileid="453" duration="300"/>
  </animation>
 </tile>
 <tile id="426">
  <animation>
   <frame tileid="426" duration="300"/>
   <frame tileid="435" duration="300"/>
   <frame tileid="438" duration="300"/>
   <frame tileid="454" duration="300"/>
  </animation>
 </tile>
 <tile id="427">
  <animation>
   <frame tileid="427" duration="300"/>
   <frame tileid="436" duration="300"/>
   <frame tileid="439" duration="300"/>
   <frame tileid="455" duration="300"/>
  </animation>
 </tile>
 <tile id="451">
  <animation>
   <frame tileid="451" duration="300"/>
   <frame tileid="460" duration="300"/>
   <frame tileid="463" duration="300"/>
   <frame tileid="479" duration="300"/>
  </animation>
 </tile>
 <tile id="500">
  <animation>
   <frame tileid="500" duration="220"/>
   <frame tileid="533" duration="220"/>
   <frame tileid="541" duration="220"/>
   <frame tileid="550" duration="220"/>
   <frame tileid="583" duration="220"/>
   <frame tileid="591" duration="220"/>
   <frame tileid="600" duration="220"/>
   <frame tileid="633" duration="220"/>
  </animation>
 </tile>
 <tile id="501">
  <animation>
   <frame tileid="501" duration="220"/>
   <frame tileid="534" duration="220"/>
   <frame tileid="542" duration="220"/>
   <frame tileid="551" duration="220"/>
   <frame tileid="584" duration="220"/>
   <frame tileid="592" duration="220"/>
   <frame tileid="601" duration="220"/>
   <frame tileid="634" duration="220"/>
  </animation>
 </tile>
 <tile id="502">
  <animation>
   <frame tileid="502" duration="220"/>
   <frame tileid="535" duration="220"/>
   <frame tileid="543" duration="220"/>
   <frame tileid="552" duration="220"/>
   <frame tileid="585" duration="220"/>
   <frame tileid="593" duration="220"/>
   <frame tileid="602" duration="220"/>
   <frame tileid="635" duration="220"/>
  </animation>
 </tile>
 <tile id="503">
  <animation>
   <frame tileid="503" duration="220"/>
   <frame tileid="536" duration="220"/>
   <frame tileid="544" duration="220"/>
   <frame tileid="553" duration="220"/>
   <frame tileid="586" duration="220"/>
   <frame tileid="594" duration="220"/>
   <frame tileid="603" duration="220"/>
   <frame tileid="636" duration="220"/>
  </animation>
 </tile>
 <tile id="504">
  <animation>
   <frame tileid="504" duration="220"/>
   <frame tileid="537" duration="220"/>
   <frame tileid="545" duration="220"/>
   <frame tileid="554" duration="220"/>
   <frame tileid="587" duration="220"/>
   <frame tileid="595" duration="220"/>
   <frame tileid="604" duration="220"/>
   <frame tileid="637" duration="220"/>
  </animation>
 </tile>
 <tile id="505">
  <animation>
   <frame tileid="505" duration="220"/>
   <frame tileid="538" duration="220"/>
   <frame tileid="546" duration="220"/>
   <frame tileid="555" duration="220"/>
   <frame tileid="588" duration="220"/>
   <frame tileid="596" duration="220"/>
   <frame tileid="605" duration="220"/>
   <frame tileid="638" duration="220"/>
  </animation>
 </tile>
 <tile id="506">
  <animation>
   <frame tileid="506" duration="220"/>
   <frame tileid="539" duration="220"/>
   <frame tileid="547" duration="220"/>
   <frame tileid="556" duration="220"/>
   <frame tileid="589" duration="220"/>
   <frame tileid="597" duration="220"/>
   <frame tileid="606" duration="220"/>
   <frame tileid="639" duration="220"/>
  </animation>
 </tile>
 <tile id="507">
  <animation>
   <frame tileid="507" duration="220"/>
   <frame tileid="540" duration="220"/>
   <frame tileid="548" duration="220"/>
   <frame tileid="557" duration="220"/>
   <frame tileid="590" duration="220"/>
   <frame tileid="598" duration="220"/>
   <frame tileid="607" duration="220"/>
   <frame tileid="640" duration="220"/>
  </animation>
 </tile>
 <tile id="525">
  <animation>
   <frame tileid="525" duration="220"/>
   <frame tileid="558" duration="220"/>
   <frame tileid="566" duration="220"/>
   <frame tileid="575" duration="220"/>
   <frame tileid="608" duration="220"/>
   <frame tileid="616" duration="220"/>
   <frame tileid="625" duration="220"/>
   <frame tileid="658" duration="220"/>
  </animation>
 </tile>
 <tile id="526">
  <animation>
   <frame tileid="526" duration="220"/>
   <frame tileid="559" duration="220"/>
   <frame tileid="567" duration="220"/>
   <frame tileid="576" duration="220"/>
   <frame tileid="609" duration="220"/>
   <frame tileid="617" duration="220"/>
   <frame tileid="626" duration="220"/>
   <frame tileid="659" duration="220"/>
  </animation>
 </tile>
 <tile id="527">
  <animation>
   <frame tileid="527" duration="220"/>
   <frame tileid="560" duration="220"/>
   <frame tileid="568" duration="220"/>
   <frame tileid="577" duration="220"/>
   <frame tileid="610" duration="220"/>
   <frame tileid="618" duration="220"/>
   <frame tileid="627" duration="220"/>
   <frame tileid="660" duration="220"/>
  </animation>
 </tile>
 <tile id="528">
  <animation>
   <frame tileid="528" duration="220"/>
   <frame tileid="561" duration="220"/>
   <frame tileid="569" duration="220"/>
   <frame tileid="578" duration="220"/>
   <frame tileid="611" duration="220"/>
   <frame tileid="619" duration="220"/>
   <frame tileid="628" duration="220"/>
   <frame tileid="661" duration="220"/>
  </animation>
 </tile>
 <tile id="529">
  <animation>
   <frame tileid="529" duration="220"/>
   <frame tileid="562" duration="220"/>
   <frame tileid="570" duration="220"/>
   <frame tileid="579" duration="220"/>
   <frame tileid="612" duration="220"/>
   <frame tileid="620" duration="220"/>
   <frame tileid="629" duration="220"/>
   <frame tileid="662" duration="220"/>
  </animation>
 </tile>
 <tile id="530">
  <animation>
   <frame tileid="530" duration="220"/>
   <frame tileid="563" duration="220"/>
   <frame tileid="571" duration="220"/>
   <frame tileid="580" duration="220"/>
   <frame tileid="613" duration="220"/>
   <frame tileid="621" duration="220"/>
   <frame tileid="630" duration="220"/>
   <frame tileid="663" duration="220"/>
  </animation>
 </tile>
 <tile id="531">
  <animation>
   <frame tileid="531" duration="220"/>
   <frame tileid="564" duration="220"/>
   <frame tileid="572" duration="220"/>
   <frame tileid="581" duration="220"/>
   <frame tileid="614" duration="220"/>
   <frame tileid="622" duration="220"/>
   <frame tileid="631" duration="220"/>
   <frame tileid="664" duration="220"/>
  </animation>
 </tile>
 <tile id="532">
  <animation>
   <frame tileid="532" duration="220"/>
   <frame tileid="565" duration="220"/>
   <frame tileid="573" duration="220"/>
   <frame tileid="582" duration="220"/>
   <frame tileid="615" duration="220"/>
   <frame tileid="623" duration="220"/>
   <frame tileid="632" duration="220"/>
   <frame tileid="665" duration="220"/>
  </animation>
 </tile>
</tileset>
