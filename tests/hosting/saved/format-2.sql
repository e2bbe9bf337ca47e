PRAGMA auto_vacuum = INCREMENTAL;
BEGIN TRANSACTION;
CREATE TABLE deck_versions (
    deck INTEGER NOT NULL,
    version INTEGER NOT NULL,
    saved REAL NOT NULL,
    content TEXT NOT NULL,
    format INTEGER NOT NULL, -- of packs, or 0 for a deck alone
    PRIMARY KEY (deck, version)
);
INSERT INTO "deck_versions" VALUES(1,1,1.79821657235403466225e+09,'{"name":"Allotment","about":"","rules":{},"points":"Hope","resources":{"compost":{"name":"Compost","colour":"#8a5226","icon":""},"fiddleheads":{"name":"Fiddleheads","colour":"#2f7a43","icon":""},"synth_light":{"name":"Synth Light","colour":"#6d45b8","icon":""}},"back":"","cards":[{"name":"Bean Row","kind":"compost","hope":3,"cost":[1,1,0],"copies":8,"picture":"","flavour":""}]}',1);
CREATE TABLE decks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    used REAL NOT NULL,
    maker TEXT -- 'owner', or the hash of a browser's secret; none if it is from format 1
);
INSERT INTO "decks" VALUES(1,'market','Allotment',1.79821657235403466225e+09,'owner');
CREATE TABLE game_pictures (
    number INTEGER NOT NULL,
    match INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (number, match, name)
) WITHOUT ROWID;
CREATE TABLE lines (
    number INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    place INTEGER NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (number, seq, place)
) WITHOUT ROWID;
INSERT INTO "lines" VALUES(65841395336001,1,0,'{"seq":1,"kind":"table","text":"Hana opens the table.","match":null,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,2,0,'{"seq":2,"kind":"table","text":"Ana sits down.","match":null,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,3,0,'{"seq":3,"kind":"table","text":"Zoë sits down.","match":null,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,4,0,'{"seq":4,"kind":"story","text":"The Market begins with Hana, Ana and Zoë.","match":1,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,5,0,'{"seq":5,"kind":"story","text":"Hana explores and finds Algae Lamps.","match":1,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,6,0,'{"seq":6,"kind":"story","text":"Hana leaves Algae Lamps in the market.","match":1,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,6,1,'{"seq":6,"kind":"story","text":"Hana looks further and finds Biogas Lanterns.","match":1,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,7,0,'{"seq":7,"kind":"story","text":"Hana leaves Biogas Lanterns in the market.","match":1,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,8,0,'{"seq":8,"kind":"story","text":"Hana takes 1 Compost.","match":1,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,9,0,'{"seq":9,"kind":"story","text":"Ana gathers 1 Compost and 1 Synth Light.","match":1,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,10,0,'{"seq":10,"kind":"story","text":"Bonus Draws begins with Ana and Zoë. Hana is the Judge.","match":2,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,16,0,'{"seq":16,"kind":"story","text":"Pocket Party begins with Ana and Zoë. Hana is the Guide.","match":3,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,17,0,'{"seq":17,"kind":"story","text":"Zoë leads an Action draw.","match":3,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,22,0,'{"seq":22,"kind":"story","text":"Dramatic Action begins with Ana and Zoë. Hana is the Storyteller.","match":4,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,23,0,'{"seq":23,"kind":"story","text":"A conflict is brewing. The Storyteller says what the NPCs want.","match":4,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,24,0,'{"seq":24,"kind":"story","text":"The Storyteller rules that no conflict is needed.","match":4,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,25,0,'{"seq":25,"kind":"story","text":"Scene 1 ends.","match":4,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,26,0,'{"seq":26,"kind":"story","text":"Scene 2 ends.","match":4,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,27,0,'{"seq":27,"kind":"story","text":"Scene 3 ends.","match":4,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,28,0,'{"seq":28,"kind":"story","text":"Location Deck begins with Ana and Zoë. Hana is the GM.","match":5,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,29,0,'{"seq":29,"kind":"story","text":"The party enters a new area: the Queen of Hearts (12; Fire, Caustic, Planar) and the 10 of Diamonds (10; Ice, Shock).","match":5,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,30,0,'{"seq":30,"kind":"story","text":"An NPC uses the Queen of Hearts (12; Fire, Caustic, Planar) for Lair attack, and draws the Jack of Clubs (11; Blunt, Planar).","match":5,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,31,0,'{"seq":31,"kind":"story","text":"Lair attack is resolved.","match":5,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,32,0,'{"seq":32,"kind":"story","text":"An NPC uses the 10 of Diamonds (10; Ice, Shock) for Ambush, and draws the Jack of Diamonds (11; Ice, Shock, Planar).","match":5,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,33,0,'{"seq":33,"kind":"story","text":"Ambush is resolved.","match":5,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,34,0,'{"seq":34,"kind":"chat","text":"Same time next week?","match":null,"speaker":"Hana","audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(65841395336001,35,0,'{"seq":35,"kind":"table","text":"Hana changes the shared notes.","match":null,"speaker":null,"audience":null,"tells":"play","undone":false}');
CREATE TABLE notes (
    number INTEGER PRIMARY KEY,
    text TEXT NOT NULL
);
INSERT INTO "notes" VALUES(65841395336001,'The ferryman owes us.
Ask about the lantern.');
CREATE TABLE pack_pictures (
    deck INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (deck, name)
) WITHOUT ROWID;
CREATE TABLE pictures (
    name TEXT PRIMARY KEY,
    guest INTEGER NOT NULL, -- whether it counts towards the guests' limit
    kept_until REAL NOT NULL, -- even if nothing uses it, since a draft may
    size INTEGER NOT NULL,
    content BLOB NOT NULL
);
CREATE TABLE positions (
    number INTEGER NOT NULL,
    match INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    revealing INTEGER NOT NULL,
    options TEXT, -- only where the game begins
    version INTEGER NOT NULL, -- of the game's saves
    base INTEGER, -- the step whose position this one is packed against
    packed BLOB NOT NULL,
    PRIMARY KEY (number, match, seq)
);
INSERT INTO "positions" VALUES(65841395336001,1,4,0,'{"deck":{"name":"House deck","cards":[{"name":"Rooftop Goats","kind":"compost","hope":1,"cost":[0,2,0]},{"name":"Mushroom Cellar","kind":"compost","hope":2,"cost":[0,2,1]},{"name":"Biochar Kiln","kind":"compost","hope":3,"cost":[1,2,2]},{"name":"Dawn Commons","kind":"compost","hope":4,"cost":[2,2,1]},{"name":"Seed Library","kind":"fiddleheads","hope":1,"cost":[1,2,0]},{"name":"Fog Nets","kind":"fiddleheads","hope":2,"cost":[0,0,3]},{"name":"Canal Orchard","kind":"fiddleheads","hope":2,"cost":[3,1,0]},{"name":"Overpass Forest","kind":"fiddleheads","hope":3,"cost":[1,0,3]},{"name":"Algae Lamps","kind":"synth_light","hope":1,"cost":[2,0,0]},{"name":"Firefly Jars","kind":"synth_light","hope":1,"cost":[1,0,2]},{"name":"Kite Turbine","kind":"synth_light","hope":2,"cost":[2,0,2]},{"name":"Biogas Lanterns","kind":"synth_light","hope":2,"cost":[3,0,0]}],"resources":["Compost","Fiddleheads","Synth Light"]},"first":"random","sacrifice":"off","time":"off","daybreak":"any_explore","full_market":"discard_first","target":null,"top_rank":20,"building_limit":3,"hand_limit":3,"market_limit":3,"sacrifice_brings":3,"night_surcharge":1,"head_starts":"rulebook"}',1,NULL,X'28B52FFD64DA044D1400F6677224208DB801A0C87992FFECC763ED655B3E52FC48B930132D025CF95E5833858C022100712265006C0066008DAE057C8E61F1959E7607ABF17D8F19CBD4EDD2570D5A8130DA28F36019BF9FD4C592A99652337E53533FC9B2412749CD8FDB090BD511EA8678B0FCE6FBA42EFC552B244B9E162685A5E4E106DB45AA93C29227F6532B8B657C77505258BE7384553F49098F57FDECA990857384EB587EA376074DC3D045BC9258383A064697EFC2327910BB6B30DAAC2845EE39528493A7A6752CBCD133580BF66E2CFF4B394F3C2C5D345FE9F187E52D5CC64219651A7658A26EAC6FCB12BFD61C34F1F588732C8D39A20178D8D3D48C05522C42A3015254BD13A5C8C18FA0F388D3E04AD14DEE391174EDB92A92CA342C2570DDA13AA6BE5741969123DF98EA34DFE75D4B969125BE93F35E05A5267B3FAA829D09DC642959F6C8649B8BA909419D2CF97190F3673F35A76E703DB502712C5284938806231F2C9F03950AFF5B88A5F344C3671C668752F9DF422C9BEFE334D80F3FA468E953210F96D0AB98CA40D6D2C52C2DD0022550021DD0011550010DD0000550005DE8427541E687552A64AD07CBC690A253218C3292A7E327E531D947A55652D21DE15779B2FCE81BDF69CB014CA8C140820822C8C81091484141D40680029119A3EB12C80319444510232640D15838C1E2DA0D9C6202A190496A20B86CD91461204255CE0C4346843D5160830983086F13081375E51C28C039C27F4885B2E4C720E7505BE36E500C91B096E6CA28D6FFEAE2EE60CCD5CDBDEB9522E0B0B45D928CD5CE596E4811FB7FC27E58253C5942DEC8A3220F40AAC179E08CA42087CCEF4ACD39998C3D37B1B025935CA603E48D15DC91B182CC681296A874B6C3CE2CA035744E7CFA0732A50286FAB1EB');
INSERT INTO "positions" VALUES(65841395336001,1,5,1,NULL,1,4,X'28B52FFD64DE04AD0000102C3805100A19DE2425EF0494CCFB909C7BDD294170936269');
INSERT INTO "positions" VALUES(65841395336001,1,6,1,NULL,1,4,X'28B52FFD64DC04150100402C3238313174727508100AF61D3AC0EB28DEC6E135461E172799F72F3997BB53AC6794F8F4');
INSERT INTO "positions" VALUES(65841395336001,1,7,0,NULL,1,4,X'28B52FFD64E2040D0100202C323831080002A7585E8E60D470E1E526C8CB1C9C645EFE975C76B93B255B01146811E2');
INSERT INTO "positions" VALUES(65841395336001,1,8,0,NULL,1,4,X'28B52FFD64E204250100282C323131380900A4BC9CC0287CC0E0F07262E4652E2C48AF15F3F267C96557BA5332107719153D');
INSERT INTO "positions" VALUES(65841395336001,1,9,0,NULL,1,4,X'28B52FFD64E204550100302C32313232380C00A4BC9CC0287CC0E0F07262E4652E10A000EE401080B956CCCB9F25975DE94EC9405E1917B8');
INSERT INTO "positions" VALUES(65841395336001,2,10,0,'{"modifiers":"sequential","reshuffle":"when_empty"}',1,NULL,X'28B52FFD64600385120026EE7B25F090381D6E58DFB1ACD517C36F0D8375E2041FF7950F70253776270181951436914D64E5056B00660075000577A8E0FE14DC9D827B44708708EE0FC1DD21B847037768E0FE0CDC9D817BF4B8438FFBF3B83B8F7BA4708714EE8FC2DD5138D26C9172BA9937A275C98A96958C9BB3A250AE0ACC77AF18155B5E1709A728D4E42E639A617354B4DC98E6C460F06630CDF0656C9793C604F06A6E32A63960893D5691AE24D20CA7C724484D577204B94390FB03B93B907B24718724EE8FC4DD91B8470E77C8E1FE38DC1D877B043D4E80C03D4AB84309F727E1EE24DC23843B84707F10EE0EC23D3AB84307F7E7E0EE1CDC23833B64707F0CEE8EC13D0AAE412230A36B639A5F4E95A3DCAABA5A45BA996C16C7C416D272CF41718E8A72CEBD3D37995C31BABFCC46B1D82E0721703379BDD81C5BC27CD64D58314A339C5A5AB0026EB08C8ADD6FCE0B6B57F2C694F91AA858B196D6950C2D12655924F770CF6A72A122EE8F5516EF9A385E5E9E6338D20C33998C4073735484795DDC0740B364B58AA891ED66241989B2E0155999968CCC8242B9AA8566245B346A836544776869ACB21C2D63741347984455D6C549F7B498A83771A4E51E74CFC158B4ACAAE9B1AB219F5B985E4E2A06DDAB8B529122A3889793A2CB51918AF0A57545905917F8583A5A26E43E355639B2121D302322003F3BD41326382084C3D541A138C82537811DA4BE74E7D7D51B6208A0281C5CC811081CE750FC61F76C519B7121A89062D689366B87CC0EA1590E3ACD301972E90563028F603AF8F96DC074F8570754782B0F6802E49E534EA6B4AA0C17FF3AEF');
INSERT INTO "positions" VALUES(65841395336001,2,11,0,NULL,1,10,X'28B52FFD64E60325030042440F1690B90D958844025D6C8C54D284D8F56AA182B9FE5709AD094D31EBD6837F00DE20A465B318DD66EBF7B34567D24EC7EBC9A57E83A172FD023C13C8930B00CBE964259EC23844A610F366C4B90099C434D4E0B24507E362035CE441118D516520AB0A1522');
INSERT INTO "positions" VALUES(65841395336001,2,12,0,NULL,1,10,X'28B52FFD64EF035503005204101790B56D35F1A905BA589BFD5669BAC3AC6ABD0AE6FA5F25AD0D4D31EBD6847F01DE20A465B318DD66EBF7B34667D24EC7EBC9A5D8B104A272FD043C178007020C00CBF264259EC2C844A610F3A6C6B90099C4B8D518B44596B2050AE362035CE441118D5165201E27814A');
INSERT INTO "positions" VALUES(65841395336001,2,13,0,NULL,1,10,X'28B52FFD64FE038D03007244101790C53935B18908ECD262ED44F3E98E595D1F179BFDBF56EF118F29B7FB45D908C728F38622BAAE6B364E8AF8F8091B738916B8BE2BC8BCC2B0D90CC7EA0038100E00CB0165259EC2B845A610F366CAB90099A48497737A6AF09D19051707AC16D919171CE0220F8A688C2A03018B9280C7');
INSERT INTO "positions" VALUES(65841395336001,2,14,0,NULL,1,10,X'28B52FFD64F5037503007244101790B53A35F14B04D8C0C723CB26885D7F94A9C04CF5BF4AEF118F29B7FB441985E2A37A93D29CA775CD68940E171F6563C622D77705AA475836E350AC0C8003010D00CBF864259EC22845A610F326C8B90099C40C3592518307173CAC16D919171CE0220F8A688C2A030188E6E3B6');
INSERT INTO "positions" VALUES(65841395336001,2,15,0,NULL,1,10,X'28B52FFD64FE038D03007244101790C53935B18908ECD262ED44F3E98E595D1F179BFDBF56EF118F29B7FB45D908C728F38622BAAE6B364E8AF8F8091B738916B8BE2BC8BCC2B0D90CC7EA0038100E00CB0165259EC2B845A610F366CAB90099A48497737A6AF09D19051707AC16D919171CE0220F8A688C2A03018B9280C7');
INSERT INTO "positions" VALUES(65841395336001,3,16,0,'{"grim_cards":"matching","weakest":"smallest_die","special_fear":"contributors","third_escalation":"loses"}',1,NULL,X'28B52FFD64D002550E00A6205921406DDA06A0832D9A5CE8A5FFDE862FDB6CF37D4252916C83260320BD79554571414C005100520067AA1A172A9C495AB5F4EFBCDA8C426D33558EBE988B64A152B2F1EFA952D29C6BA1838FDE9C0DCCE67706538BD2E8383AA7452571A8651C82CE4C55373D043D1FC8BF08049D379B31AA1C12BF02F454E9F7B5980673362E7E893FE8E26C2A1C08BF67D33D0CA65A530D3E0CA6EB18FC9E8BE964031B7ECF875A9C859EE64C0BA121181E5638D43AB88336BF00F45CBA8738A043F462FB45CEC9BA8E02AC5AFE12ABD1C354157E5F94D53E8D01484C35C72025B5070FE743137EE7733815D5BA900F554E2E7D3613630E274C06818B24B38DDE2C39B7254DB2DF5A0C436F2C36FE25067A3117825C11114CBB48000A91C85A0C43EFA656E1A7EC5CB930D40281ABE16A0953CC70B5DFAFAC7395E45F83B11957839B922619442BC6F46A6B9A32B1FC45120EE82997C24563EED2BF80DF8FBE50199B0A07C3582A9C3425204042A29CA23D9528452D977C12D2A214E2397D78982B1BF7041E8F104382E812B189E729129C83D433EEC7568A4D109087E3A9033400DDC0CC223839EE2C1A132F0BBC15E9B83F0299502B4B7D10AD5F92203563AEB86F7B217113987FC4B7470AE47FAD7F');
INSERT INTO "positions" VALUES(65841395336001,3,17,0,NULL,1,16,X'28B52FFD64A303650400A2C61417A0356DCFFCFF76CB18F88BBA9B24A0AD6A1CC1B5FA7F8645BD881775431430A07A82F46DCCC537888698EADFA21983D11D338E24014E52369926834436D74E17A91DDF7BA98778B072CBFA3EE617DA21130211006F4A9E7C9354CCC5C3C09267393883A1335F6D6471009C2DCCB1B90B425C86062F8806B71843D89C7F8C9CED1339ABA8D32B01040DFD8779');
INSERT INTO "positions" VALUES(65841395336001,3,18,0,NULL,1,16,X'28B52FFD64BE03C50400D247171790B56D95FFF16DBC0E16CDF0A5393F77BD90D5B3F39F4B833123D8600C202C2850BD246D3626E211536DB778E2381D3A1158CA40EA58755D4A169BFB53DBB02C256DD6234FEEE3B494B1498F6CDE4BBDC2C7C7216B33BACDE02F791012001F4C9EDC9654CCC5C32C93673938EB7332B2886419009C03CCB1EF0B425C86DE2F7436E102CCE68685CDEEC7C8CE3E91DD8A3ABD1240025F3FD4');
INSERT INTO "positions" VALUES(65841395336001,3,19,0,NULL,1,16,X'28B52FFD64DF0345050092C8191980476DD85D7C2B0D891519364926BE18A8D18BF1A983591901C5B14358710C40344850BD256D3626E211536DB77863703A7463B0148254B2EABA983C36F7A7B62220D053D0F507B2663169B35EF9720F4E4B219BF4C8E6BDD43B3C3839656D46B71DFC25170214002F4E9EFC9A54CCC5C3B0936739386B8432B2A96419009C03CCB131C884B80CCD41263851DCFF14DEE00B309B1B1636BB1F233BFB44762BEAF44A0001D76EAE4B');
INSERT INTO "positions" VALUES(65841395336001,3,20,0,NULL,1,16,X'28B52FFD64FD038D050012891B1B70A76D034998E95F783D68C8E2B7F70C1F5455DC22CAF755FF971084313318616C302C49B08B89DAECD4CC67EADA70E50BC107EFC58042E9D0B1D057296A2C5DC7B51100018BC87D6F5CBA1FE92E608B52D4E63DF2E4167C144AEBECCFE685BA6858F081C8B2F96E33793C2E0815000F509EBC9E54CCC5C328946739386B9332B2C76419009C03CCB16DC884B80CAD432638519C0F4AF19FC21B7C016673C3C266F76364679FC86E459D5E0920C4F7854D');
INSERT INTO "positions" VALUES(65841395336001,3,21,0,NULL,1,16,X'28B52FFD641E0495050022491B1990B73995666F8BD9061BDBBF25C98C1D331D71FC949AF39F4BC6B9539C710E50346AD8CD85F96C65AA5765EBCBA63F08A3C41F859514A6A4A5EF6218D2587BAECF1004069B0A7E8FA0C2270A4FB86631CCE7BDF2E5268C56520DEDD1E7966C1331E12495E633DE77F4897C0816001F529EDCA254CCC5C3AC94673938EBA332B2E86419009C03CCB1AFC884B80CBD452618708C287C06A5E24FB50D3E0BB3B96161B3FB31B2B34F64B7A24EAF0410A0CC2F29');
INSERT INTO "positions" VALUES(65841395336001,4,22,0,'{"ties":"simultaneous","refresh":"top_up","flinched_may_grasp":"yes","soak_prevents_flinch":"no","grasp_damage":"reducible","reveal":"automatic","arbitration_seconds":120,"grasp_cost":2,"discard_cancels":2,"recovery":2}',1,NULL,X'28B52FFD64C10AC51D0096399B25108F56070075842D1226FCD8EE872C21FE1D221FE683DF8E1B1B0F02565653A2AAAAAABA1B8C008D008F0096C8945E1CE5E30577392CEE928E5D1FEA53F66A3C1CEA92C15E2C1DD86E6E9C2E12F7FAE5E6423DA5BDFA5BA6F08BB825318E57E767A165CEF50DAFEEC80999C2317226DBF27AC996AB4772E3E358167218B705DD935C1F494ED4F3EA4D729470BC5E4ACD70E7932027AF2ED94DD86E46FD8B3A53565E2702F507804309D41BCC6431FB455D469E50EAF54B8B2512BE5E46A4B7AE3E9D24AF8F982B904A47D7C6433D6A0EC64257966F25EA901973EDFA89DCAB4FB6256738E930B8ED7ACB8C4B7175664E5E1F10BB19C36D32ED913AB6C94C199D849196ADBC65A463BA551816BB22DF63C9245C7D4A1DD9EBAFCED0C2D7F1978BB571DBE289DCEB7B12548F0CA1AB30C5CD75D341776DA8332875BCDE127BCA29AFD3433DCB8D419678A06BD31299C24C6C0903F745CC326DBA0A137BAE660C3F8C9B4327866E1FE6368AA25DD7C6443ED041BDA07324571AB69B6BE3BEC58CC55D93A523B75D9B0B75D99CA1E27A8686E3FA0584EB1708AE8724FC429DC16DEC71BB3614E3B92C61763D7457E7B52FBA36EEBD9DAC7E11681DE3B55141A75F7D62F06CC9D5273F71E7B5407D42A9A1BD5E7D06D3C4F2AD449DBD6E0EEC08DAB65E6563E43A4DCDD4340F6D1CFC301723CC7B6DD13403FA0B7D9352045AE602F2B591E21488CF84C001742FD20E2B821B23EEF16C789DD6B5F15676D431BA4E1775F9B69F5FD4276FE75500407D45D099180C79C95FD474907B4E0381B81E8270FD4381C35C531AA6637015F401B010713DA4E2FA850783EB190806E22EB69184B82D88E5E178A07BCB6DC67DA8419D41CA291A114912A4A0698B0130426210337537126090A11A6749CA140B259AC948505456415B1C4C288CF11B7C47434E5EA8CF1FC098850C014321642451F158460701EEE6122822B22B09F6B00814F82E6C4E6C613D7823AFB1BAB8561911381FC9A3D0A47DFDA76732614231E6EE0E4982A079BC21E0EB1991E8F7EFA695BC6B20FD64DC4F0BC4F2A95370B60D2086996AEBAD9EE4E8081B2B8DA8257268D7E7671B8C272C7059A821D531B37FDE3F1C7A0A1B7F766843FA63A50721925314334458A8DF13339E82F015029A02E915B5D471D0D0245111DBDCDD3EA972E904E6D1076C161F2238AA80817D786B8001C2804673B6689146CAD3585F224F899C48C23A22535F42B0BA0BA17CAC54AE3936DD874F685D44ED1AA821088EF9326B3B91AC7ABA5F4D3963709C0A4A48FBEEC6E138B486FFA35FB60924B150C98A0D8630CB4D0184578E3A');
INSERT INTO "positions" VALUES(65841395336001,4,23,0,NULL,1,22,X'28B52FFD64C10AA5000030676F616C733203006002BE10444A423C150601D50C2746');
INSERT INTO "positions" VALUES(65841395336001,4,24,0,NULL,1,22,X'28B52FFD64C10A650000083302006002BE68114F8540886FCCBB');
INSERT INTO "positions" VALUES(65841395336001,4,25,0,NULL,1,22,X'28B52FFD64C10A85000010343203001D41253F83FFB488A7C220478F6F15');
INSERT INTO "positions" VALUES(65841395336001,4,26,0,NULL,1,22,X'28B52FFD64C10A85000010353303001D41253F83FFB488A7C220E0605E58');
INSERT INTO "positions" VALUES(65841395336001,4,27,0,NULL,1,22,X'28B52FFD64C10A85000010363403001D41253F83FFB488A7C220983FD865');
INSERT INTO "positions" VALUES(65841395336001,5,28,0,'{"faces":"additive","reshuffle":"when_empty"}',1,NULL,X'28B52FFD649601C50C00F6A25C2500CD281D2EA96AE55EED3BEA837D4B23D910C7B0506806448808FC04AA2E9FABAAAAAA2502520045005300AF71771A77D7B83F8CFB63DC1DC6DD31EE0FE5FE2877877277940DDA0A5046777304C6B09007554A0FB793CA643229E6754F87099BA208DE8E09C1CC9A76ACAC0963B0D6B4D301C6BBD1B4E395589559D09A7747B1B83BC5E2FE4CEE6F7277267737B93F92FB93DC1DC9DD49EE4FE4FE227727727791FB03B93FC8DD81DC1DE4FE3CEEEF71771E77F7B83F8EFB73DC1DC7DD39EE4FE31E08704D5B31042F284195356110B2A8FB6D98178CAA64B8149555ED2821A64C42353D5852BC1883768C2E08C529BA9801008B80E5FE2C77C7727796FB73B9BFCBDDB9DCDDE5FE54EEAF72772A7757B93F4FB1089B8DA25D591316336BB81BCC52CC10162877050862184C5C130C888959D59AF695116565EE26BA60C13D62552E24958994B00495550525B7B89BCC2EAC8D5519F362B898AF74B0A0442A40827B9C2E848C12D495BD0DDA31276CA2A60C00133B80C98630111E0682987178B922260E9963F7BC0B9863AC54E6AF0EDA785BA6A04FD45D');
INSERT INTO "positions" VALUES(65841395336001,5,29,1,NULL,1,28,X'28B52FFD649D0145010048324831304422317D7D090007A084226F02035B12126C1202BE0801701D4128A1F88A702DD32182C949A9AB');
INSERT INTO "positions" VALUES(65841395336001,5,30,1,NULL,1,28,X'28B52FFD6417021504006284101A80B71A03D8D486201B668C9058969BF1A1C96036B3C0C2CC1801EF156F33D15519C0072D0B094FBAEC627005A45AB83B044E10B4CBBA6C5C97337CF83067848C8C14006A8D82CACC82A62E4828C8506A2842C9610EC3002AC39ADF3ED82FA27D128BF68901541207259238C19258F8220E407B04A184E22BC2B54C870802E1ECFD0B');
INSERT INTO "positions" VALUES(65841395336001,5,31,0,NULL,1,28,X'28B52FFD649C017D01006833482251482231304422337D7D0A00079F84A27D020395C44189244EB02416BE8803D01E4128A1F88A702DD321829B12A094');
INSERT INTO "positions" VALUES(65841395336001,5,32,1,NULL,1,28,X'28B52FFD64130205040032840F1890B51A03D82C0D591003AF5E3ED95B6B8D9C21519CFF5C02EF9DB739E8AA2CF0A36592F0A4CB2E065722D5BAE0CE043862B4CBBA6C5C97031C1809E80415006A8B82CACC82A62E2828C8586A284191835819C61D39942F71EC17219FC4327EA20896C4997B2283301227441214BE0801701D4128A1F88A702DD321826B28F055');
INSERT INTO "positions" VALUES(65841395336001,5,33,0,NULL,1,32,X'28B52FFD649C019D0000386E756C6C357D7D0200EA4F82A2528BAA000273FC3299');
CREATE TABLE scores (
    number INTEGER NOT NULL,
    match INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    score TEXT NOT NULL,
    PRIMARY KEY (number, match, seq)
) WITHOUT ROWID;
CREATE TABLE steps (
    number INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    time REAL NOT NULL,
    seat INTEGER,
    key TEXT,
    reply TEXT NOT NULL,
    record NOT NULL, -- the moves, their chance outcomes and their events; packed, if that is long
    PRIMARY KEY (number, seq)
) WITHOUT ROWID;
INSERT INTO "steps" VALUES(65841395336001,1,1.79821657155208683006e+09,NULL,NULL,'{"seq":1,"seat":1}','[]');
INSERT INTO "steps" VALUES(65841395336001,2,1.79821657156644034393e+09,NULL,NULL,'{"seq":2,"seat":2}','[]');
INSERT INTO "steps" VALUES(65841395336001,3,1.79821657157674646377e+09,NULL,NULL,'{"seq":3,"seat":3}','[]');
INSERT INTO "steps" VALUES(65841395336001,4,1798216571.61315,1,NULL,'{"seq":4,"id":1}','[{"game":1,"outcomes":[1]}]');
INSERT INTO "steps" VALUES(65841395336001,5,1.79821657162372660634e+09,1,'key 0','{"seq":5}','[{"game":1,"role":0,"move":{"type":"explore","discard":null},"outcomes":[8],"events":[{"type":"explored","who":0,"card":{"name":"Algae Lamps","kind":"synth_light","hope":1,"cost":[2,0,0]},"second":false}]}]');
INSERT INTO "steps" VALUES(65841395336001,6,1.79821657163261437416e+09,1,'key 1','{"seq":6}','[{"game":1,"role":0,"move":{"type":"decline","discard":null},"outcomes":[11],"events":[{"type":"declined","who":0,"card":{"name":"Algae Lamps","kind":"synth_light","hope":1,"cost":[2,0,0]}},{"type":"explored","who":0,"card":{"name":"Biogas Lanterns","kind":"synth_light","hope":2,"cost":[3,0,0]},"second":true}]}]');
INSERT INTO "steps" VALUES(65841395336001,7,1.79821657164025783541e+09,1,'key 2','{"seq":7}','[{"game":1,"role":0,"move":{"type":"decline","discard":null},"outcomes":[],"events":[{"type":"declined","who":0,"card":{"name":"Biogas Lanterns","kind":"synth_light","hope":2,"cost":[3,0,0]}}]}]');
INSERT INTO "steps" VALUES(65841395336001,8,1.79821657164811944968e+09,1,'key 3','{"seq":8}','[{"game":1,"role":0,"move":{"type":"take","gain":[1,0,0]},"outcomes":[],"events":[{"type":"took","who":0,"gained":[1,0,0],"resources":["Compost","Fiddleheads","Synth Light"]}]}]');
INSERT INTO "steps" VALUES(65841395336001,9,1.79821657165848612786e+09,2,'key 4','{"seq":9}','[{"game":1,"role":1,"move":{"type":"gather","gain":[1,0,1]},"outcomes":[],"events":[{"type":"gathered","who":1,"gained":[1,0,1],"resources":["Compost","Fiddleheads","Synth Light"]}]}]');
INSERT INTO "steps" VALUES(65841395336001,10,1.79821657170483183854e+09,1,NULL,'{"seq":10,"id":2}','[{"game":2,"outcomes":[]}]');
INSERT INTO "steps" VALUES(65841395336001,11,1.79821657171811079981e+09,1,'key 5','{"seq":11}','[{"game":2,"role":-1,"move":{"type":"prepare","who":1},"outcomes":[],"events":[]}]');
INSERT INTO "steps" VALUES(65841395336001,12,1.79821657172702193262e+09,1,'key 6','{"seq":12}','[{"game":2,"role":-1,"move":{"type":"add","kind":"penalty","name":"Injured"},"outcomes":[],"events":[]}]');
INSERT INTO "steps" VALUES(65841395336001,13,1.7982165717351455688e+09,1,'key 7','{"seq":13}','[{"game":2,"role":-1,"move":{"type":"add","kind":"bonus","name":"Well prepared"},"outcomes":[],"events":[]}]');
INSERT INTO "steps" VALUES(65841395336001,14,1.7982165717434549332e+09,1,'key 8','{"seq":14}','[{"game":2,"role":-1,"move":{"type":"strike","kind":"penalty","name":"Injured"},"outcomes":[],"events":[]}]');
INSERT INTO "steps" VALUES(65841395336001,15,1.79821657175100231172e+09,1,'key 9','{"seq":15}','[{"game":2,"role":-1,"move":{"type":"add","kind":"penalty","name":"Injured"},"outcomes":[],"events":[]}]');
INSERT INTO "steps" VALUES(65841395336001,16,1.79821657184382987021e+09,1,NULL,'{"seq":16,"id":3}','[{"game":3,"outcomes":[]}]');
INSERT INTO "steps" VALUES(65841395336001,17,1.7982165718660695553e+09,1,'key 10','{"seq":17}','[{"game":3,"role":-1,"move":{"type":"call","dealer":1,"action":""},"outcomes":[],"events":[{"type":"called","dealer":1,"action":""}]}]');
INSERT INTO "steps" VALUES(65841395336001,18,1.79821657188981270797e+09,3,'key 11','{"seq":18}','[{"game":3,"role":1,"move":{"type":"add","card":{"kind":"avatar","owner":1}},"outcomes":[],"events":[{"type":"added","by":1,"written":{"card":{"kind":"avatar","owner":1},"title":"Avatar","words":"Moon owl"},"dealer":1}]}]');
INSERT INTO "steps" VALUES(65841395336001,19,1.79821657191072940829e+09,3,'key 12','{"seq":19}','[{"game":3,"role":1,"move":{"type":"add","card":{"kind":"character_2","owner":1}},"outcomes":[],"events":[{"type":"added","by":1,"written":{"card":{"kind":"character_2","owner":1},"title":"Character","words":"Notices small things"},"dealer":1}]}]');
INSERT INTO "steps" VALUES(65841395336001,20,1.79821657193378520015e+09,3,'key 13','{"seq":20}','[{"game":3,"role":1,"move":{"type":"add","card":{"kind":"backpack","owner":1}},"outcomes":[],"events":[{"type":"added","by":1,"written":{"card":{"kind":"backpack","owner":1},"title":"Backpack","words":"A wind-up torch"},"dealer":1}]}]');
INSERT INTO "steps" VALUES(65841395336001,21,1.79821657195571088785e+09,3,'key 14','{"seq":21}','[{"game":3,"role":1,"move":{"type":"add","card":{"kind":"character_3","owner":1}},"outcomes":[],"events":[{"type":"added","by":1,"written":{"card":{"kind":"character_3","owner":1},"title":"Character","words":"Loves a riddle"},"dealer":1}]}]');
INSERT INTO "steps" VALUES(65841395336001,22,1.79821657207068371772e+09,1,NULL,'{"seq":22,"id":4}','[{"game":4,"outcomes":["10D","5C","9C","AS","QD","7H","5D","KC","QS","10C","JS","6H","9H","KS","10S"]}]');
INSERT INTO "steps" VALUES(65841395336001,23,1.79821657210003662107e+09,1,'key 15','{"seq":23}','[{"game":4,"role":-1,"move":{"type":"open_conflict"},"outcomes":[],"events":[{"type":"conflict_opened"}]}]');
INSERT INTO "steps" VALUES(65841395336001,24,1.79821657211728835107e+09,1,'key 16','{"seq":24}','[{"game":4,"role":-1,"move":{"type":"no_conflict"},"outcomes":[],"events":[{"type":"conflict_dropped"}]}]');
INSERT INTO "steps" VALUES(65841395336001,25,1.79821657214049339295e+09,1,'key 17','{"seq":25}','[{"game":4,"role":-1,"move":{"type":"end_scene"},"outcomes":[],"events":[{"type":"scene_ended","scene":1,"recovered":[],"hp":2}]}]');
INSERT INTO "steps" VALUES(65841395336001,26,1.79821657215956473346e+09,1,'key 18','{"seq":26}','[{"game":4,"role":-1,"move":{"type":"end_scene"},"outcomes":[],"events":[{"type":"scene_ended","scene":2,"recovered":[],"hp":2}]}]');
INSERT INTO "steps" VALUES(65841395336001,27,1.79821657217969894408e+09,1,'key 19','{"seq":27}','[{"game":4,"role":-1,"move":{"type":"end_scene"},"outcomes":[],"events":[{"type":"scene_ended","scene":3,"recovered":[],"hp":2}]}]');
INSERT INTO "steps" VALUES(65841395336001,28,1.79821657223102974888e+09,1,NULL,'{"seq":28,"id":5}','[{"game":5,"outcomes":[]}]');
INSERT INTO "steps" VALUES(65841395336001,29,1.79821657225206160551e+09,1,'key 20','{"seq":29}','[{"game":5,"role":-1,"move":{"type":"enter_area","area":""},"outcomes":["QH","10D"],"events":[{"type":"entered","area":"","cards":[{"card":"QH","damage":["fire","caustic","planar"],"names":["Fire","Caustic","Planar"]},{"card":"10D","damage":["ice","shock"],"names":["Ice","Shock"]}]}]}]');
INSERT INTO "steps" VALUES(65841395336001,30,1.7982165722752606868e+09,1,'key 21','{"seq":30}','[{"game":5,"role":-1,"move":{"type":"use_card","ability":"Lair attack","place":0},"outcomes":["JC"],"events":[{"type":"used","who":-1,"ability":"Lair attack","used":{"card":"QH","damage":["fire","caustic","planar"],"names":["Fire","Caustic","Planar"]},"drawn":{"card":"JC","damage":["blunt","planar"],"names":["Blunt","Planar"]},"fixed":false}]}]');
INSERT INTO "steps" VALUES(65841395336001,31,1.79821657229523134227e+09,1,'key 22','{"seq":31}','[{"game":5,"role":-1,"move":{"type":"resolve"},"outcomes":[],"events":[{"type":"resolved","ability":"Lair attack","discarded":null}]}]');
INSERT INTO "steps" VALUES(65841395336001,32,1.79821657231518626214e+09,1,'key 23','{"seq":32}','[{"game":5,"role":-1,"move":{"type":"use_card","ability":"Ambush","place":1},"outcomes":["JD"],"events":[{"type":"used","who":-1,"ability":"Ambush","used":{"card":"10D","damage":["ice","shock"],"names":["Ice","Shock"]},"drawn":{"card":"JD","damage":["ice","shock","planar"],"names":["Ice","Shock","Planar"]},"fixed":false}]}]');
INSERT INTO "steps" VALUES(65841395336001,33,1.79821657233445310591e+09,1,'key 24','{"seq":33}','[{"game":5,"role":-1,"move":{"type":"resolve"},"outcomes":[],"events":[{"type":"resolved","ability":"Ambush","discarded":null}]}]');
INSERT INTO "steps" VALUES(65841395336001,34,1.79821657234121036524e+09,1,NULL,'{"seq":34}','[]');
INSERT INTO "steps" VALUES(65841395336001,35,1.79821657234714055067e+09,1,NULL,'{"seq":35}','[]');
CREATE TABLE strays (number INTEGER PRIMARY KEY);
CREATE TABLE tables (
    number INTEGER PRIMARY KEY, -- what the table's other rows know it by
    id TEXT NOT NULL UNIQUE,
    state TEXT NOT NULL,
    played REAL NOT NULL
);
INSERT INTO "tables" VALUES(65841395336001,'kjxc3rhex6','{"id":"kjxc3rhex6","secret":"c65b994efb1159fa250497e7d025fc2a773ab4795becbb0581dcb81743caeee2","host":1,"seq":35,"seats":[{"id":1,"name":"Hana","token_hash":"ea05a01f8279aa32e5e41e39348761e7fa5f8775b6974aecacd60ab2f19cccce","spectator":false,"character":"","keeper":null,"screen":false,"namesake":null,"maker":"owner"},{"id":2,"name":"Ana","token_hash":"aac67e3042dfac963bfaea1058d2269543b04ad4fe7d50b1e9776bbac4733579","spectator":false,"character":"","keeper":null,"screen":false,"namesake":null,"maker":null},{"id":3,"name":"Zoë","token_hash":"1a0b9f6bd676d2c940892ecb02324ce00f46735057add627f1c7e6b91996aad7","spectator":false,"character":"","keeper":null,"screen":false,"namesake":null,"maker":null}],"matches":[{"id":1,"game":"market","title":"The Market","began":4,"step":9,"holders":{"0":1,"1":2,"2":3},"names":{"0":"Hana","1":"Ana","2":"Zoë"},"bots":{},"over":false,"rewinds":0,"rewound":false,"hinted":false,"undo":{"seat":2,"to":8,"audience":null,"device":2,"answered":false,"revealing":false,"clock_left":null},"deadline":null,"lesson":false,"memories":[],"kept_for":{},"playing":[],"crowded_out":[],"unplayed":[],"next_role":0,"real":[],"was_real":false,"to_do":[],"pack":null,"pack_name":""},{"id":2,"game":"bonus-draws","title":"Bonus Draws","began":10,"step":15,"holders":{"0":2,"1":3,"-1":1},"names":{"0":"Ana","1":"Zoë","-1":"Hana"},"bots":{},"over":false,"rewinds":0,"rewound":false,"hinted":false,"undo":{"seat":1,"to":14,"audience":null,"device":1,"answered":false,"revealing":false,"clock_left":null},"deadline":null,"lesson":false,"memories":[],"kept_for":{},"playing":[0,1],"crowded_out":[],"unplayed":[0,1],"next_role":0,"real":[],"was_real":false,"to_do":[],"pack":null,"pack_name":""},{"id":3,"game":"pocket-party","title":"Pocket Party","began":16,"step":21,"holders":{"0":2,"1":3,"-1":1},"names":{"0":"Ana","1":"Zoë","-1":"Hana"},"bots":{},"over":false,"rewinds":0,"rewound":false,"hinted":false,"undo":{"seat":3,"to":20,"audience":null,"device":3,"answered":false,"revealing":false,"clock_left":null},"deadline":null,"lesson":false,"memories":[],"kept_for":{},"playing":[0,1],"crowded_out":[],"unplayed":[0],"next_role":0,"real":[],"was_real":false,"to_do":[],"pack":null,"pack_name":""},{"id":4,"game":"dramatic-action","title":"Dramatic Action","began":22,"step":27,"holders":{"0":2,"1":3,"-1":1},"names":{"0":"Ana","1":"Zoë","-1":"Hana"},"bots":{},"over":false,"rewinds":0,"rewound":false,"hinted":false,"undo":{"seat":1,"to":26,"audience":null,"device":1,"answered":false,"revealing":false,"clock_left":null},"deadline":null,"lesson":false,"memories":[],"kept_for":{},"playing":[0,1],"crowded_out":[],"unplayed":[0,1],"next_role":0,"real":[],"was_real":false,"to_do":[],"pack":null,"pack_name":""},{"id":5,"game":"location-deck","title":"Location Deck","began":28,"step":33,"holders":{"0":2,"1":3,"-1":1},"names":{"0":"Ana","1":"Zoë","-1":"Hana"},"bots":{},"over":false,"rewinds":0,"rewound":false,"hinted":false,"undo":{"seat":1,"to":32,"audience":null,"device":1,"answered":false,"revealing":false,"clock_left":null},"deadline":null,"lesson":false,"memories":[],"kept_for":{},"playing":[0,1],"crowded_out":[],"unplayed":[0,1],"next_role":0,"real":[],"was_real":false,"to_do":[],"pack":null,"pack_name":""}],"claims":[],"seats_made":3,"matches_made":5,"invites_made":1,"locked":false,"odds":true,"notes":"","notes_edit":1,"departed":[],"ended_tokens":{},"decks":{},"last_packs":{}}',1.79821657234714388845e+09);
CREATE TABLE undone (
    number INTEGER NOT NULL,
    match INTEGER NOT NULL,
    after INTEGER NOT NULL,
    until INTEGER NOT NULL,
    whole INTEGER NOT NULL,
    PRIMARY KEY (number, until, match, after)
) WITHOUT ROWID;
CREATE UNIQUE INDEX steps_by_key ON steps (number, seat, key) WHERE key IS NOT NULL;
CREATE INDEX pictures_by_time ON pictures (kept_until, name);
CREATE INDEX pictures_by_guest ON pictures (guest, size);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('decks',1);
COMMIT;
PRAGMA user_version = 2;
