<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="128" tileheight="128" tilecount="425" columns="25">
 <image source="tiles.png" width="3200" height="2176"/>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="150"/>
   <frame tileid="73" duration="150"/>
   <frame tileid="151" duration="150"/>
   <frame tileid="154" duration="150"/>
  </animation>
 </tile>
 <tile id="94">
  <animation>
   <frame tileid="94" duration="150"/>
   <frame tileid="97" duration="150"/>
   <frame tileid="175" duration="150"/>
   <frame tileid="178" duration="150"/>
  </animation>
 </tile>
 <tile id="95">
  <animation>
   <frame tileid="95" duration="150"/>
   <frame tileid="98" duration="150"/>
   <frame tileid="176" duration="150"/>
   <frame tileid="179" duration="150"/>
  </animation>
 </tile>
 <tile id="96">
  <animation>
   <frame tileid="96" duration="150"/>
   <frame tileid="99" duration="150"/>
   <frame tileid="177" duration="150"/>
   <frame tileid="180" duration="150"/>
  </animation>
 </tile>
 <tile id="106">
  <animation>
   <frame tileid="106" duration="380"/>
   <frame tileid="115" duration="380"/>
   <frame tileid="181" duration="380"/>
   <frame tileid="190" duration="380"/>
  </animation>
 </tile>
 <tile id="107">
  <animation>
   <frame tileid="107" duration="380"/>
   <frame tileid="116" duration="380"/>
   <frame tileid="182" duration="380"/>
   <frame tileid="191" duration="380"/>
  </animation>
 </tile>
 <tile id="108">
  <animation>
   <frame tileid="108" duration="380"/>
   <frame tileid="117" duration="380"/>
   <frame tileid="183" duration="380"/>
   <frame tileid="192" duration="380"/>
  </animation>
 </tile>
 <tile id="109">
  <animation>
   <frame tileid="109" duration="380"/>
   <frame tileid="118" duration="380"/>
   <frame tileid="184" duration="380"/>
   <frame tileid="193" duration="380"/>
  </animation>
 </tile>
 <tile id="110">
  <animation>
   <frame tileid="110" duration="380"/>
   <frame tileid="119" duration="380"/>
   <frame tileid="185" duration="380"/>
   <frame tileid="194" duration="380"/>
  </animation>
 </tile>
 <tile id="111">
  <animation>
   <frame tileid="111" duration="380"/>
   <frame tileid="120" duration="380"/>
   <frame tileid="186" duration="380"/>
   <frame tileid="195" duration="380"/>
  </animation>
 </tile>
 <tile id="112">
  <animation>
   <frame tileid="112" duration="380"/>
   <frame tileid="121" duration="380"/>
   <frame tileid="187" duration="380"/>
   <frame tileid="196" duration="380"/>
  </animation>
 </tile>
 <tile id="113">
  <animation>
   <frame tileid="113" duration="380"/>
   <frame tileid="122" duration="380"/>
   <frame tileid="188" duration="380"/>
   <frame tileid="197" duration="380"/>
  </animation>
 </tile>
 <tile id="114">
  <animation>
   <frame tileid="114" duration="380"/>
   <frame tileid="123" duration="380"/>
   <frame tileid="189" duration="380"/>
   <frame tileid="198" duration="380"/>
  </animation>
 </tile>
 <tile id="131">
  <animation>
   <frame tileid="131" duration="380"/>
   <frame tileid="140" duration="380"/>
   <frame tileid="206" duration="380"/>
   <frame tileid="215" duration="380"/>
  </animation>
 </tile>
 <tile id="132">
  <animation>
   <frame tileid="132" duration="380"/>
   <frame tileid="141" duration="380"/>
   <frame tileid="207" duration="380"/>
   <frame tileid="216" duration="380"/>
  </animation>
 </tile>
 <tile id="133">
  <animation>
   <frame tileid="133" duration="380"/>
   <frame tileid="142" duration="380"/>
   <frame tileid="208" duration="380"/>
   <frame tileid="217" duration="380"/>
  </animation>
 </tile>
 <tile id="134">
  <animation>
   <frame tileid="134" duration="380"/>
   <frame tileid="143" duration="380"/>
   <frame tileid="209" duration="380"/>
   <frame tileid="218" duration="380"/>
  </animation>
 </tile>
 <tile id="135">
  <animation>
   <frame tileid="135" duration="380"/>
   <frame tileid="144" duration="380"/>
   <frame tileid="210" duration="380"/>
   <frame tileid="219" duration="380"/>
  </animation>
 </tile>
 <tile id="136">
  <animation>
   <frame tileid="136" duration="380"/>
   <frame tileid="145" duration="380"/>
   <frame tileid="211" duration="380"/>
   <frame tileid="220" duration="380"/>
  </animation>
 </tile>
 <tile id="137">
  <animation>
   <frame tileid="137" duration="380"/>
   <frame tileid="146" duration="380"/>
   <frame tileid="212" duration="380"/>
   <frame tileid="221" duration="380"/>
  </animation>
 </tile>
 <tile id="138">
  <animation>
   <frame tileid="138" duration="380"/>
   <frame tileid="147" duration="380"/>
   <frame tileid="213" duration="380"/>
   <frame tileid="222" duration="380"/>
  </animation>
 </tile>
 <tile id="139">
  <animation>
   <frame tileid="139" duration="380"/>
   <frame tileid="148" duration="380"/>
   <frame tileid="214" duration="380"/>
   <frame tileid="223" duration="380"/>
  </animation>
 </tile>
 <tile id="156">
  <animation>
   <frame tileid="156" duration="380"/>
   <frame tileid="165" duration="380"/>
   <frame tileid="231" duration="380"/>
   <frame tileid="240" duration="380"/>
  </animation>
 </tile>
 <tile id="157">
  <animation>
   <frame tileid="157" duration="380"/>
   <frame tileid="166" duration="380"/>
   <frame tileid="232" duration="380"/>
   <frame tileid="241" duration="380"/>
  </animation>
 </tile>
 <tile id="158">
  <animation>
   <frame tileid="158" duration="380"/>
   <frame tileid="167" duration="380"/>
   <frame tileid="233" duration="380"/>
   <frame tileid="242" duration="380"/>
  </animation>
 </tile>
 <tile id="159">
  <animation>
   <frame tileid="159" duration="380"/>
   <frame tileid="168" duration="380"/>
   <frame tileid="234" duration="380"/>
   <frame tileid="243" duration="380"/>
  </animation>
 </tile>
 <tile id="341">
  <animation>
   <frame tileid="341" duration="170"/>
   <frame tileid="343" duration="170"/>
   <frame tileid="345" duration="170"/>
   <frame tileid="347" duration="170"/>
   <frame tileid="379" duration="170"/>
   <frame tileid="381" duration="170"/>
   <frame tileid="383" duration="170"/>
   <frame tileid="385" duration="170"/>
  </animation>
 </tile>
 <tile id="342">
  <animation>
   <frame tileid="342" duration="170"/>
   <frame tileid="344" duration="170"/>
   <frame tileid="346" duration="170"/>
   <frame tileid="348" duration="170"/>
   <frame tileid="380" duration="170"/>
   <frame tileid="382" duration="170"/>
   <frame tileid="384" duration="170"/>
   <frame tileid="386" duration="170"/>
  </animation>
 </tile>
 <tile id="366">
  <animation>
   <frame tileid="366" duration="170"/>
   <frame tileid="368" duration="170"/>
   <frame tileid="370" duration="170"/>
   <frame tileid="372" duration="170"/>
   <frame tileid="404" duration="170"/>
   <frame tileid="406" duration="170"/>
   <frame tileid="408" duration="170"/>
   <frame tileid="410" duration="170"/>
  </animation>
 </tile>
 <tile id="367">
  <animation>
   <frame tileid="367" duration="170"/>
   <frame tileid="369" duration="170"/>
   <frame tileid="371" duration="170"/>
   <frame tileid="373" duration="170"/>
   <frame tileid="405" duration="170"/>
   <frame tileid="407" duration="170"/>
   <frame tileid="409" duration="170"/>
   <frame tileid="411" duration="170"/>
  </animation>
 </tile>
</tileset>
