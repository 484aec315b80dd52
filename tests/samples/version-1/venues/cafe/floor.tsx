<tileset name="floor" tilewidth="32" tileheight="32" tilecount="4" columns="2">
 <image source="floor.png" width="64" height="64"/>
 <tile id="1"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="300"/></animation></tile>
</tileset>