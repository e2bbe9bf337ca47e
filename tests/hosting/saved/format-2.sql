PRAGMA auto_vacuum = INCREMENTAL;
BEGIN TRANSACTION;
CREATE TABLE deck_versions (
    deck INTEGER NOT NULL,
    version INTEGER NOT NULL,
    saved REAL NOT NULL,
    cards TEXT NOT NULL,
    PRIMARY KEY (deck, version)
);
INSERT INTO "deck_versions" VALUES(1,1,1.79820979805230903624e+09,'{"name":"Allotment","cards":[{"name":"Bean Row","kind":"compost","hope":3,"cost":[1,1,0]},{"name":"Bean Row","kind":"compost","hope":3,"cost":[1,1,0]},{"name":"Bean Row","kind":"compost","hope":3,"cost":[1,1,0]},{"name":"Bean Row","kind":"compost","hope":3,"cost":[1,1,0]},{"name":"Bean Row","kind":"compost","hope":3,"cost":[1,1,0]},{"name":"Bean Row","kind":"compost","hope":3,"cost":[1,1,0]},{"name":"Bean Row","kind":"compost","hope":3,"cost":[1,1,0]},{"name":"Bean Row","kind":"compost","hope":3,"cost":[1,1,0]}]}');
CREATE TABLE decks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    used REAL NOT NULL,
    maker TEXT -- 'owner', or the hash of a browser's secret; none if it is from format 1
);
INSERT INTO "decks" VALUES(1,'market','Allotment',1.79820979805230903624e+09,'owner');
CREATE TABLE lines (
    number INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    place INTEGER NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (number, seq, place)
) WITHOUT ROWID;
INSERT INTO "lines" VALUES(47447250552131,1,0,'{"seq":1,"kind":"table","text":"Hana opens the table.","match":null,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,2,0,'{"seq":2,"kind":"table","text":"Ana sits down.","match":null,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,3,0,'{"seq":3,"kind":"table","text":"Zoë sits down.","match":null,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,4,0,'{"seq":4,"kind":"story","text":"The Market begins with Hana, Ana and Zoë.","match":1,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,5,0,'{"seq":5,"kind":"story","text":"Ana explores and finds Firefly Jars.","match":1,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,6,0,'{"seq":6,"kind":"story","text":"Ana leaves Firefly Jars in the market.","match":1,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,6,1,'{"seq":6,"kind":"story","text":"Ana looks further and finds Seed Library.","match":1,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,7,0,'{"seq":7,"kind":"story","text":"Ana leaves Seed Library in the market.","match":1,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,8,0,'{"seq":8,"kind":"story","text":"Ana takes 1 Compost.","match":1,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,9,0,'{"seq":9,"kind":"story","text":"Zoë gathers 1 Compost and 1 Synth Light.","match":1,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,10,0,'{"seq":10,"kind":"story","text":"Bonus Draws begins with Ana and Zoë. Hana is the Judge.","match":2,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,16,0,'{"seq":16,"kind":"story","text":"Pocket Party begins with Ana and Zoë. Hana is the Guide.","match":3,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,17,0,'{"seq":17,"kind":"story","text":"Zoë leads an Action draw.","match":3,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,22,0,'{"seq":22,"kind":"story","text":"Dramatic Action begins with Ana and Zoë. Hana is the Storyteller.","match":4,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,23,0,'{"seq":23,"kind":"story","text":"A conflict is brewing. The Storyteller says what the NPCs want.","match":4,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,24,0,'{"seq":24,"kind":"story","text":"The Storyteller rules that no conflict is needed.","match":4,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,25,0,'{"seq":25,"kind":"story","text":"Scene 1 ends.","match":4,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,26,0,'{"seq":26,"kind":"story","text":"Scene 2 ends.","match":4,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,27,0,'{"seq":27,"kind":"story","text":"Scene 3 ends.","match":4,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,28,0,'{"seq":28,"kind":"story","text":"Location Deck begins with Ana and Zoë. Hana is the GM.","match":5,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,29,0,'{"seq":29,"kind":"story","text":"The party enters a new area: the Ace of Spades (1; Sharp) and the 8 of Clubs (8; Blunt).","match":5,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,30,0,'{"seq":30,"kind":"story","text":"An NPC uses the Ace of Spades (1; Sharp) for Lair attack, and draws the 5 of Clubs (5; Blunt).","match":5,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,31,0,'{"seq":31,"kind":"story","text":"Lair attack is resolved.","match":5,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,32,0,'{"seq":32,"kind":"story","text":"An NPC uses the 8 of Clubs (8; Blunt) for Ambush, and draws a Joker.","match":5,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,33,0,'{"seq":33,"kind":"story","text":"Hana names the Joker as the 5 of Clubs (5; Blunt).","match":5,"speaker":null,"audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,34,0,'{"seq":34,"kind":"chat","text":"Same time next week?","match":null,"speaker":"Hana","audience":null,"tells":"play","undone":false}');
INSERT INTO "lines" VALUES(47447250552131,35,0,'{"seq":35,"kind":"table","text":"Hana changes the shared notes.","match":null,"speaker":null,"audience":null,"tells":"play","undone":false}');
CREATE TABLE notes (
    number INTEGER PRIMARY KEY,
    text TEXT NOT NULL
);
INSERT INTO "notes" VALUES(47447250552131,'The ferryman owes us.
Ask about the lantern.');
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
INSERT INTO "positions" VALUES(47447250552131,1,4,0,'{"deck":{"name":"House deck","cards":[{"name":"Rooftop Goats","kind":"compost","hope":1,"cost":[0,2,0]},{"name":"Mushroom Cellar","kind":"compost","hope":2,"cost":[0,2,1]},{"name":"Biochar Kiln","kind":"compost","hope":3,"cost":[1,2,2]},{"name":"Dawn Commons","kind":"compost","hope":4,"cost":[2,2,1]},{"name":"Seed Library","kind":"fiddleheads","hope":1,"cost":[1,2,0]},{"name":"Fog Nets","kind":"fiddleheads","hope":2,"cost":[0,0,3]},{"name":"Canal Orchard","kind":"fiddleheads","hope":2,"cost":[3,1,0]},{"name":"Overpass Forest","kind":"fiddleheads","hope":3,"cost":[1,0,3]},{"name":"Algae Lamps","kind":"synth_light","hope":1,"cost":[2,0,0]},{"name":"Firefly Jars","kind":"synth_light","hope":1,"cost":[1,0,2]},{"name":"Kite Turbine","kind":"synth_light","hope":2,"cost":[2,0,2]},{"name":"Biogas Lanterns","kind":"synth_light","hope":2,"cost":[3,0,0]}],"resources":["Compost","Fiddleheads","Synth Light"]},"first":"random","sacrifice":"off","time":"off","daybreak":"any_explore","full_market":"discard_first","target":null,"top_rank":20,"building_limit":3,"hand_limit":3,"market_limit":3}',1,NULL,X'28B52FFD649804C5120086A56B23306DDCC05BDC24F0D91FB38D97EDF11BC471E6C2AA1C231E6A76B4BF1D5C060C0C0C405F0065005E001C3DFE0ED8F20C612F96E4FE91A41A76D228BBACE2683AA53FBAAC694F1EE9EA943E49FE6853175F4457E5644F58934FC81DC2D154BAE74777B5A45C419BB6C451254D234FBBE86F4EAE92A63DC15277C29A4EF90F524953F93D23E58F4A02107F07CBD2F13D9E92583D1F83B2EC79615510EA7F0C65173623C8834E34632527891BAB19020D18D3EF8C25254FDF130F6C19F71C3DFFB020475E30ABACB2B4C382388349C71D3574EE41D5F33F5E63B9EE8805404697245FAC48C108CB2ECB98081FC3FA0E3EEAA1AB2C4D2391DF997CEA4248C5A6B321CF53D771CF8F7C4E9BCE8E3C4B0E8414A4ABFD0EA78A76AAC8DA34C2FD8F8ADD9BBA0A41AE4DFB79D0FB87A5AE4AEE22BFEEA469AC68C62A82B1504753D9CF532EFB751BE67B466E2CC90193494BC850D3EF098F5271BA1FD26D09196AEA9E1FC7457F5A460A8FA46EE3681A9F9ABAAC616C99C2B6600B96600976600756600536600316600196596697AD12BB65A4741BA6389ABA8E14AEDB2891C7A75489A36238E94E5CE4683EE94107125F4720A002911123DE7C82E8B8171D2C46B6C023321837EBCC983032CA318BDECDD54AEF9FB32E1BA922E11E8731839F2D4D244D9D1C8E6C46D4A0DD008211D6FF968B30147A96ABF766D72327C2B5587D58925240F54196148114733F62169202C0291C79401CF28F72D0F78AAF36107457702435BA0019E157561E26CA0FD7174C4CDBA5B80AB90E25DF2D0BA0AB606C0A7F2B04B19DB8C3C11EB0358BA377D8EA911E7B68D71360CFDA67');
INSERT INTO "positions" VALUES(47447250552131,1,5,1,NULL,1,4,X'28B52FFD649C04AD0000102C3905100AF9D92411ED047548FB70987B9B2941FF614F41');
INSERT INTO "positions" VALUES(47447250552131,1,6,1,NULL,1,4,X'28B52FFD649A040D0100382C32393474727508100AD6193A9EF50B6DE3A041269A17D590F6EF30973753ACC69435E7');
INSERT INTO "positions" VALUES(47447250552131,1,7,0,NULL,1,4,X'28B52FFD64A0040D0100302C32392C3431070002A7C868F99CA0650844CB1E54435AFE7758767933255B0154456E2F');
INSERT INTO "positions" VALUES(47447250552131,1,8,0,NULL,1,4,X'28B52FFD64A004250100382C323132392C34080067B49C06C4075A1643B4EC4102F410212D7F7658766533250301007209B5');
INSERT INTO "positions" VALUES(47447250552131,1,9,0,NULL,1,4,X'28B52FFD64A0044D0100402C32313130392C340A0067B49C06C4075A1643B4EC410000736E0F300C11D2F297C3B27B9B2939082A586D0C');
INSERT INTO "positions" VALUES(47447250552131,2,10,0,'{"modifiers":"sequential","reshuffle":"when_empty"}',1,NULL,X'28B52FFD64600385120026EE7B25F090381D6E58DFB1ACD517C36F0D8375E2041FF7950F70253776270181951436914D64E5056B00660075000577A8E0FE14DC9D827B44708708EE0FC1DD21B847037768E0FE0CDC9D817BF4B8438FFBF3B83B8F7BA4708714EE8FC2DD5138D26C9172BA9937A275C98A96958C9BB3A250AE0ACC77AF18155B5E1709A728D4E42E639A617354B4DC98E6C460F06630CDF0656C9793C604F06A6E32A63960893D5691AE24D20CA7C724484D577204B94390FB03B93B907B24718724EE8FC4DD91B8470E77C8E1FE38DC1D877B043D4E80C03D4AB84309F727E1EE24DC23843B84707F10EE0EC23D3AB84307F7E7E0EE1CDC23833B64707F0CEE8EC13D0AAE412230A36B639A5F4E95A3DCAABA5A45BA996C16C7C416D272CF41718E8A72CEBD3D37995C31BABFCC46B1D82E0721703379BDD81C5BC27CD64D58314A339C5A5AB0026EB08C8ADD6FCE0B6B57F2C694F91AA858B196D6950C2D12655924F770CF6A72A122EE8F5516EF9A385E5E9E6338D20C33998C4073735484795DDC0740B364B58AA891ED66241989B2E0155999968CCC8242B9AA8566245B346A836544776869ACB21C2D63741347984455D6C549F7B498A83771A4E51E74CFC158B4ACAAE9B1AB219F5B985E4E2A06DDAB8B529122A3889793A2CB51918AF0A57545905917F8583A5A26E43E355639B2121D302322003F3BD41326382084C3D541A138C82537811DA4BE74E7D7D51B6208A0281C5CC811081CE750FC61F76C519B7121A89062D689366B87CC0EA1590E3ACD301972E90563028F603AF8F96DC074F8570754782B0F6802E49E534EA6B4AA0C17FF3AEF');
INSERT INTO "positions" VALUES(47447250552131,2,11,0,NULL,1,10,X'28B52FFD64E60325030042440F1690B90D958844025D6C8C54D284D8F56AA182B9FE5709AD094D31EBD6837F00DE20A465B318DD66EBF7B34567D24EC7EBC9A57E83A172FD023C13C8930B00CBE964259EC23844A610F366C4B90099C434D4E0B24507E362035CE441118D516520AB0A1522');
INSERT INTO "positions" VALUES(47447250552131,2,12,0,NULL,1,10,X'28B52FFD64EF035503005204101790B56D35F1A905BA589BFD5669BAC3AC6ABD0AE6FA5F25AD0D4D31EBD6847F01DE20A465B318DD66EBF7B34667D24EC7EBC9A5D8B104A272FD043C178007020C00CBF264259EC2C844A610F3A6C6B90099C4B8D518B44596B2050AE362035CE441118D5165201E27814A');
INSERT INTO "positions" VALUES(47447250552131,2,13,0,NULL,1,10,X'28B52FFD64FE038D03007244101790C53935B18908ECD262ED44F3E98E595D1F179BFDBF56EF118F29B7FB45D908C728F38622BAAE6B364E8AF8F8091B738916B8BE2BC8BCC2B0D90CC7EA0038100E00CB0165259EC2B845A610F366CAB90099A48497737A6AF09D19051707AC16D919171CE0220F8A688C2A03018B9280C7');
INSERT INTO "positions" VALUES(47447250552131,2,14,0,NULL,1,10,X'28B52FFD64F5037503007244101790B53A35F14B04D8C0C723CB26885D7F94A9C04CF5BF4AEF118F29B7FB441985E2A37A93D29CA775CD68940E171F6563C622D77705AA475836E350AC0C8003010D00CBF864259EC22845A610F326C8B90099C40C3592518307173CAC16D919171CE0220F8A688C2A030188E6E3B6');
INSERT INTO "positions" VALUES(47447250552131,2,15,0,NULL,1,10,X'28B52FFD64FE038D03007244101790C53935B18908ECD262ED44F3E98E595D1F179BFDBF56EF118F29B7FB45D908C728F38622BAAE6B364E8AF8F8091B738916B8BE2BC8BCC2B0D90CC7EA0038100E00CB0165259EC2B845A610F366CAB90099A48497737A6AF09D19051707AC16D919171CE0220F8A688C2A03018B9280C7');
INSERT INTO "positions" VALUES(47447250552131,3,16,0,'{"grim_cards":"matching","weakest":"smallest_die","special_fear":"contributors","third_escalation":"loses"}',1,NULL,X'28B52FFD64D002550E00A6205921406DDA06A0832D9A5CE8A5FFDE862FDB6CF37D4252916C83260320BD79554571414C005100520067AA1A172A9C495AB5F4EFBCDA8C426D33558EBE988B64A152B2F1EFA952D29C6BA1838FDE9C0DCCE67706538BD2E8383AA7452571A8651C82CE4C55373D043D1FC8BF08049D379B31AA1C12BF02F454E9F7B5980673362E7E893FE8E26C2A1C08BF67D33D0CA65A530D3E0CA6EB18FC9E8BE964031B7ECF875A9C859EE64C0BA121181E5638D43AB88336BF00F45CBA8738A043F462FB45CEC9BA8E02AC5AFE12ABD1C354157E5F94D53E8D01484C35C72025B5070FE743137EE7733815D5BA900F554E2E7D3613630E274C06818B24B38DDE2C39B7254DB2DF5A0C436F2C36FE25067A3117825C11114CBB48000A91C85A0C43EFA656E1A7EC5CB930D40281ABE16A0953CC70B5DFAFAC7395E45F83B11957839B922619442BC6F46A6B9A32B1FC45120EE82997C24563EED2BF80DF8FBE50199B0A07C3582A9C3425204042A29CA23D9528452D977C12D2A214E2397D78982B1BF7041E8F104382E812B189E729129C83D433EEC7568A4D109087E3A9033400DDC0CC223839EE2C1A132F0BBC15E9B83F0299502B4B7D10AD5F92203563AEB86F7B217113987FC4B7470AE47FAD7F');
INSERT INTO "positions" VALUES(47447250552131,3,17,0,NULL,1,16,X'28B52FFD64A303650400A2C61417A0356DCFFCFF76CB18F88BBA9B24A0AD6A1CC1B5FA7F8645BD881775431430A07A82F46DCCC537888698EADFA21983D11D338E24014E52369926834436D74E17A91DDF7BA98778B072CBFA3EE617DA21130211006F4A9E7C9354CCC5C3C09267393883A1335F6D6471009C2DCCB1B90B425C86062F8806B71843D89C7F8C9CED1339ABA8D32B01040DFD8779');
INSERT INTO "positions" VALUES(47447250552131,3,18,0,NULL,1,16,X'28B52FFD64BE03C50400D247171790B56D95FFF16DBC0E16CDF0A5393F77BD90D5B3F39F4B833123D8600C202C2850BD246D3626E211536DB778E2381D3A1158CA40EA58755D4A169BFB53DBB02C256DD6234FEEE3B494B1498F6CDE4BBDC2C7C7216B33BACDE02F791012001F4C9EDC9654CCC5C32C93673938EB7332B2886419009C03CCB1EF0B425C86DE2F7436E102CCE68685CDEEC7C8CE3E91DD8A3ABD1240025F3FD4');
INSERT INTO "positions" VALUES(47447250552131,3,19,0,NULL,1,16,X'28B52FFD64DF0345050092C8191980476DD85D7C2B0D891519364926BE18A8D18BF1A983591901C5B14358710C40344850BD256D3626E211536DB77863703A7463B0148254B2EABA983C36F7A7B62220D053D0F507B2663169B35EF9720F4E4B219BF4C8E6BDD43B3C3839656D46B71DFC25170214002F4E9EFC9A54CCC5C3B0936739386B8432B2A96419009C03CCB131C884B80CCD41263851DCFF14DEE00B309B1B1636BB1F233BFB44762BEAF44A0001D76EAE4B');
INSERT INTO "positions" VALUES(47447250552131,3,20,0,NULL,1,16,X'28B52FFD64FD038D050012891B1B70A76D034998E95F783D68C8E2B7F70C1F5455DC22CAF755FF971084313318616C302C49B08B89DAECD4CC67EADA70E50BC107EFC58042E9D0B1D057296A2C5DC7B51100018BC87D6F5CBA1FE92E608B52D4E63DF2E4167C144AEBECCFE685BA6858F081C8B2F96E33793C2E0815000F509EBC9E54CCC5C328946739386B9332B2C76419009C03CCB16DC884B80CAD432638519C0F4AF19FC21B7C016673C3C266F76364679FC86E459D5E0920C4F7854D');
INSERT INTO "positions" VALUES(47447250552131,3,21,0,NULL,1,16,X'28B52FFD641E0495050022491B1990B73995666F8BD9061BDBBF25C98C1D331D71FC949AF39F4BC6B9539C710E50346AD8CD85F96C65AA5765EBCBA63F08A3C41F859514A6A4A5EF6218D2587BAECF1004069B0A7E8FA0C2270A4FB86631CCE7BDF2E5268C56520DEDD1E7966C1331E12495E633DE77F4897C0816001F529EDCA254CCC5C3AC94673938EBA332B2E86419009C03CCB1AFC884B80CBD452618708C287C06A5E24FB50D3E0BB3B96161B3FB31B2B34F64B7A24EAF0410A0CC2F29');
INSERT INTO "positions" VALUES(47447250552131,4,22,0,'{"ties":"simultaneous","refresh":"top_up","flinched_may_grasp":"yes","soak_prevents_flinch":"no","grasp_damage":"reducible","reveal":"automatic","arbitration_seconds":120}',1,NULL,X'28B52FFD648F0AED1C00C6B79625206FAB032068BCD58617FE10AD0D2142FE0F581CBD0BBBC6B85BC6316A166262010181E301870088008A00EEDA506750EA783D25F694535EA7C6C3A12E19ECC5B281EDE6C6E99CB8D72F3717EA29EDD5DFF2053FC72D8971BC3A3F0B2D6BAE6F78F5464EC8171CA346B22DAF974CB97A24373E0D65A186715BD0BDC8F591D4443DAFDE24C708C7EBA5D40C773E0972F2EA92DD84ED66D4AFA8F3C5CAEB44A0FE007028817A63912C66AFA8CBC8134ABD5E093BAF05EA134A0DEDF5EA737124C2D74B477AEBEAD349F2FA8879029974746D3CD4A3D6602C7465F936A20E9931D7AE97C8BDBA645B7286930D83DBAEA7CCB8135767E6E4F501B19B2DDCE6D21EA9639BCB94D1451649D9C9DB45BAA5DB6461B127F23D960BC2D5A7D4CE5E7F758616BE8EAF58AC8DDB164BE45EDF93A07A6408DD842FDC5C371D0C332E370639E281AE4D4AE40B5E624716B82F5A7669D34D96D873355BF861DC1C3A3174FB30B75114EDBA3624F2810EEA055D2379D2B0DD5C1BF72D662CEE9A2C1BB9EDCA58A84B167749C7AECC1520AE776838AE87145CAFF0B81E82700B7506B7B1C7EDDA508CE77284D9F5D05D9DD7BEE8CAB8F756B2FA39D03AC66B63824EBFFAC4E0D991AB4F7E62D3C4F26D449DBD6E0DEC08DAB6DE64A3739D2666629887320E7E988BCEF25E5730CC80DE42DFA4E440BB5840BE32529C02F191103080EE39DDB022B8D1718F67C3EBB4AE8DB7B2A38ED175AAA8CBB7FDBCA22E793BAF0200EA2B82CDC460C84BBEA2A683DC6B188587EB170E0AAE5F7834CCF505C3740C6E823E002014D7430CAE5F20B87E6160806D24216E0B4279381EE8DE720B7AA8719D418AB1191125052948920E404262109BB21B128040D1348CA29429164A349391A0A8AC82B6384A280DF17BB2A3427E07D4DC1F9030830CE1A1F04E2441B02B1C078144330BAB21B293045B5724F87B50F60BB5AE20F851D75A4D7C6B0E33BB47BE278491BE5FF40A1F30A00C613B139188C8BC2884D3F5051217FB7D6BFD47450BBFB6E28F02C04ABF943BB573C29C52EAC2545F8780E81B2B8CA0D5382ED443ACCD2C27EA6DF961489A2F9B15AF1FE8EE8F3F70F466E689872684E1948386120A21F9C446A688D2154095E2C98AC0E1711042DEA422147A3D3ED9C0730A4C623FB85C4322484CD150FCE1B7A103B6C31AAD7845639AA2A7808DD7A548C0DDA2AD8B98B072873CBFA914BCDC7667F3DB237C51B379486F3EBC2E3262F044E2F714AF9AD233309D0A51644CE1D86AD4444DDE25865572644E32BE143F5B9C0B10');
INSERT INTO "positions" VALUES(47447250552131,4,23,0,NULL,1,22,X'28B52FFD648F0AB50000187B223205005E02BE0422089007404B0E28486D0F0B173D824A');
INSERT INTO "positions" VALUES(47447250552131,4,24,0,NULL,1,22,X'28B52FFD648F0A8D0000187B223303005E02BE78480E1448C10F0B8880C00A');
INSERT INTO "positions" VALUES(47447250552131,4,25,0,NULL,1,22,X'28B52FFD648F0AAD0000207B22343204001D41253D83FF3C24072AA4E087058EA786F6');
INSERT INTO "positions" VALUES(47447250552131,4,26,0,NULL,1,22,X'28B52FFD648F0AAD0000207B22353304001D41253D83FF3C24072AA4E087055018DF6B');
INSERT INTO "positions" VALUES(47447250552131,4,27,0,NULL,1,22,X'28B52FFD648F0AAD0000207B22363404001D41253D83FF3C24072AA4E08705DFA511C4');
INSERT INTO "positions" VALUES(47447250552131,5,28,0,'{"faces":"additive","reshuffle":"when_empty"}',1,NULL,X'28B52FFD649601C50C00F6A25C2500CD281D2EA96AE55EED3BEA837D4B23D910C7B0506806448808FC04AA2E9FABAAAAAA2502520045005300AF71771A77D7B83F8CFB63DC1DC6DD31EE0FE5FE2877877277940DDA0A5046777304C6B09007554A0FB793CA643229E6754F87099BA208DE8E09C1CC9A76ACAC0963B0D6B4D301C6BBD1B4E395589559D09A7747B1B83BC5E2FE4CEE6F7277267737B93F92FB93DC1DC9DD49EE4FE4FE227727727791FB03B93FC8DD81DC1DE4FE3CEEEF71771E77F7B83F8EFB73DC1DC7DD39EE4FE31E08704D5B31042F284195356110B2A8FB6D98178CAA64B8149555ED2821A64C42353D5852BC1883768C2E08C529BA9801008B80E5FE2C77C7727796FB73B9BFCBDDB9DCDDE5FE54EEAF72772A7757B93F4FB1089B8DA25D591316336BB81BCC52CC10162877050862184C5C130C888959D59AF695116565EE26BA60C13D62552E24958994B00495550525B7B89BCC2EAC8D5519F362B898AF74B0A0442A40827B9C2E848C12D495BD0DDA31276CA2A60C00133B80C98630111E0682987178B922260E9963F7BC0B9863AC54E6AF0EDA785BA6A04FD45D');
INSERT INTO "positions" VALUES(47447250552131,5,29,1,NULL,1,28,X'28B52FFD649D0135010048323243384322317D7D080007A0841ADD0203CE254101E4241280152F94987C456496E9104199D017C3');
INSERT INTO "positions" VALUES(47447250552131,5,30,1,NULL,1,28,X'28B52FFD6417023504006404333243224153223843227B2274797065223A22757365222C2277686F223A2D3179223A706C616365223A302C2275736564223A647261776E223A66616C73655F61737D327D7D14006A8D82CACC82A62E4828C8506A2842C9410EC3D82087354F7DB0A744FB24D6E01503B0240E7A481214F09238819CC401B0E2851293AF88CC321D220895E899E6');
INSERT INTO "positions" VALUES(47447250552131,5,31,0,NULL,1,28,X'28B52FFD649C018D01006833324322415322384322337D7D0A00079F841ABC020396C4410F4982025E12279093380056BC5062F2159159A64304010F104FA2');
INSERT INTO "positions" VALUES(47447250552131,5,32,1,NULL,1,28,X'28B52FFD64150245040042C40F1890B51A03D82C0D41D80FDF5F3ED97FABC85A0A98F9FCE712EF9DB759E8AA3CF0A46520E149975D0CAE46AA75C19D117000D22EEBB2715D4EF06044A0E10417006A8C82CACC02A82E3828C8683A540D39A814C5C82C23942F71EC17219F84325DA2445D318049E20C683180222143962452E025710239890360C50B25265F1199653A44100B3166AA');
INSERT INTO "positions" VALUES(47447250552131,5,33,0,NULL,1,32,X'28B52FFD6415029500003822354322357D7D02006B4051078C950002C35377BA');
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
INSERT INTO "steps" VALUES(47447250552131,1,1.79820979711244320871e+09,NULL,NULL,'{"seq":1,"seat":1}','[]');
INSERT INTO "steps" VALUES(47447250552131,2,1.79820979712501859667e+09,NULL,NULL,'{"seq":2,"seat":2}','[]');
INSERT INTO "steps" VALUES(47447250552131,3,1.79820979713502168651e+09,NULL,NULL,'{"seq":3,"seat":3}','[]');
INSERT INTO "steps" VALUES(47447250552131,4,1.79820979720845890038e+09,1,NULL,'{"seq":4,"id":1}','[{"game":1,"outcomes":[2]}]');
INSERT INTO "steps" VALUES(47447250552131,5,1.79820979722966527939e+09,2,'key 0','{"seq":5}','[{"game":1,"role":1,"move":{"type":"explore","discard":null},"outcomes":[9],"events":[{"type":"explored","who":1,"card":{"name":"Firefly Jars","kind":"synth_light","hope":1,"cost":[1,0,2]},"second":false}]}]');
INSERT INTO "steps" VALUES(47447250552131,6,1.79820979724633955949e+09,2,'key 1','{"seq":6}','[{"game":1,"role":1,"move":{"type":"decline","discard":null},"outcomes":[4],"events":[{"type":"declined","who":1,"card":{"name":"Firefly Jars","kind":"synth_light","hope":1,"cost":[1,0,2]}},{"type":"explored","who":1,"card":{"name":"Seed Library","kind":"fiddleheads","hope":1,"cost":[1,2,0]},"second":true}]}]');
INSERT INTO "steps" VALUES(47447250552131,7,1.79820979726208472248e+09,2,'key 2','{"seq":7}','[{"game":1,"role":1,"move":{"type":"decline","discard":null},"outcomes":[],"events":[{"type":"declined","who":1,"card":{"name":"Seed Library","kind":"fiddleheads","hope":1,"cost":[1,2,0]}}]}]');
INSERT INTO "steps" VALUES(47447250552131,8,1.7982097972756206989e+09,2,'key 3','{"seq":8}','[{"game":1,"role":1,"move":{"type":"take","gain":[1,0,0]},"outcomes":[],"events":[{"type":"took","who":1,"gained":[1,0,0],"resources":["Compost","Fiddleheads","Synth Light"]}]}]');
INSERT INTO "steps" VALUES(47447250552131,9,1.7982097972930445671e+09,3,'key 4','{"seq":9}','[{"game":1,"role":2,"move":{"type":"gather","gain":[1,0,1]},"outcomes":[],"events":[{"type":"gathered","who":2,"gained":[1,0,1],"resources":["Compost","Fiddleheads","Synth Light"]}]}]');
INSERT INTO "steps" VALUES(47447250552131,10,1.79820979734406709675e+09,1,NULL,'{"seq":10,"id":2}','[{"game":2,"outcomes":[]}]');
INSERT INTO "steps" VALUES(47447250552131,11,1.79820979736152362828e+09,1,'key 5','{"seq":11}','[{"game":2,"role":-1,"move":{"type":"prepare","who":1},"outcomes":[],"events":[]}]');
INSERT INTO "steps" VALUES(47447250552131,12,1.79820979737878751747e+09,1,'key 6','{"seq":12}','[{"game":2,"role":-1,"move":{"type":"add","kind":"penalty","name":"Injured"},"outcomes":[],"events":[]}]');
INSERT INTO "steps" VALUES(47447250552131,13,1.79820979739060854904e+09,1,'key 7','{"seq":13}','[{"game":2,"role":-1,"move":{"type":"add","kind":"bonus","name":"Well prepared"},"outcomes":[],"events":[]}]');
INSERT INTO "steps" VALUES(47447250552131,14,1.79820979740735268593e+09,1,'key 8','{"seq":14}','[{"game":2,"role":-1,"move":{"type":"strike","kind":"penalty","name":"Injured"},"outcomes":[],"events":[]}]');
INSERT INTO "steps" VALUES(47447250552131,15,1.79820979742049288745e+09,1,'key 9','{"seq":15}','[{"game":2,"role":-1,"move":{"type":"add","kind":"penalty","name":"Injured"},"outcomes":[],"events":[]}]');
INSERT INTO "steps" VALUES(47447250552131,16,1.79820979751593422891e+09,1,NULL,'{"seq":16,"id":3}','[{"game":3,"outcomes":[]}]');
INSERT INTO "steps" VALUES(47447250552131,17,1798209797.53645,1,'key 10','{"seq":17}','[{"game":3,"role":-1,"move":{"type":"call","dealer":1,"action":""},"outcomes":[],"events":[{"type":"called","dealer":1,"action":""}]}]');
INSERT INTO "steps" VALUES(47447250552131,18,1.79820979756288957598e+09,3,'key 11','{"seq":18}','[{"game":3,"role":1,"move":{"type":"add","card":{"kind":"avatar","owner":1}},"outcomes":[],"events":[{"type":"added","by":1,"written":{"card":{"kind":"avatar","owner":1},"words":"Moon owl"},"dealer":1}]}]');
INSERT INTO "steps" VALUES(47447250552131,19,1.79820979758609128e+09,3,'key 12','{"seq":19}','[{"game":3,"role":1,"move":{"type":"add","card":{"kind":"character_2","owner":1}},"outcomes":[],"events":[{"type":"added","by":1,"written":{"card":{"kind":"character_2","owner":1},"words":"Notices small things"},"dealer":1}]}]');
INSERT INTO "steps" VALUES(47447250552131,20,1.79820979761056208611e+09,3,'key 13','{"seq":20}','[{"game":3,"role":1,"move":{"type":"add","card":{"kind":"backpack","owner":1}},"outcomes":[],"events":[{"type":"added","by":1,"written":{"card":{"kind":"backpack","owner":1},"words":"A wind-up torch"},"dealer":1}]}]');
INSERT INTO "steps" VALUES(47447250552131,21,1.79820979763692927362e+09,3,'key 14','{"seq":21}','[{"game":3,"role":1,"move":{"type":"add","card":{"kind":"character_3","owner":1}},"outcomes":[],"events":[{"type":"added","by":1,"written":{"card":{"kind":"character_3","owner":1},"words":"Loves a riddle"},"dealer":1}]}]');
INSERT INTO "steps" VALUES(47447250552131,22,1.79820979776461839678e+09,1,NULL,'{"seq":22,"id":4}','[{"game":4,"outcomes":["AS","6S","2C","10H","KC","4D","6D","QS","5C","8S","2D","6C","JS","QC","9D"]}]');
INSERT INTO "steps" VALUES(47447250552131,23,1.79820979779666304584e+09,1,'key 15','{"seq":23}','[{"game":4,"role":-1,"move":{"type":"open_conflict"},"outcomes":[],"events":[{"type":"conflict_opened"}]}]');
INSERT INTO "steps" VALUES(47447250552131,24,1.79820979781555199622e+09,1,'key 16','{"seq":24}','[{"game":4,"role":-1,"move":{"type":"no_conflict"},"outcomes":[],"events":[{"type":"conflict_dropped"}]}]');
INSERT INTO "steps" VALUES(47447250552131,25,1.79820979783381676669e+09,1,'key 17','{"seq":25}','[{"game":4,"role":-1,"move":{"type":"end_scene"},"outcomes":[],"events":[{"type":"scene_ended","scene":1,"recovered":[]}]}]');
INSERT INTO "steps" VALUES(47447250552131,26,1.79820979785812664038e+09,1,'key 18','{"seq":26}','[{"game":4,"role":-1,"move":{"type":"end_scene"},"outcomes":[],"events":[{"type":"scene_ended","scene":2,"recovered":[]}]}]');
INSERT INTO "steps" VALUES(47447250552131,27,1.79820979787636852265e+09,1,'key 19','{"seq":27}','[{"game":4,"role":-1,"move":{"type":"end_scene"},"outcomes":[],"events":[{"type":"scene_ended","scene":3,"recovered":[]}]}]');
INSERT INTO "steps" VALUES(47447250552131,28,1.79820979792420148853e+09,1,NULL,'{"seq":28,"id":5}','[{"game":5,"outcomes":[]}]');
INSERT INTO "steps" VALUES(47447250552131,29,1.79820979794590640071e+09,1,'key 20','{"seq":29}','[{"game":5,"role":-1,"move":{"type":"enter_area","area":""},"outcomes":["AS","8C"],"events":[{"type":"entered","area":"","cards":[{"card":"AS","damage":["sharp"]},{"card":"8C","damage":["blunt"]}]}]}]');
INSERT INTO "steps" VALUES(47447250552131,30,1.79820979796913862228e+09,1,'key 21','{"seq":30}','[{"game":5,"role":-1,"move":{"type":"use_card","ability":"Lair attack","place":0},"outcomes":["5C"],"events":[{"type":"used","who":-1,"ability":"Lair attack","used":{"card":"AS","damage":["sharp"]},"drawn":{"card":"5C","damage":["blunt"]},"fixed":false}]}]');
INSERT INTO "steps" VALUES(47447250552131,31,1.79820979799173212053e+09,1,'key 22','{"seq":31}','[{"game":5,"role":-1,"move":{"type":"resolve"},"outcomes":[],"events":[{"type":"resolved","ability":"Lair attack","discarded":null}]}]');
INSERT INTO "steps" VALUES(47447250552131,32,1.79820979801182699205e+09,1,'key 23','{"seq":32}','[{"game":5,"role":-1,"move":{"type":"use_card","ability":"Ambush","place":1},"outcomes":["JOKER"],"events":[{"type":"used","who":-1,"ability":"Ambush","used":{"card":"8C","damage":["blunt"]},"drawn":{"card":"JOKER","damage":[]},"fixed":false}]}]');
INSERT INTO "steps" VALUES(47447250552131,33,1.79820979803246736527e+09,1,'key 24','{"seq":33}','[{"game":5,"role":-1,"move":{"type":"name_joker","card":"5C"},"outcomes":[],"events":[{"type":"joker_named","by":-1,"name":{"card":"5C","damage":["blunt"]}}]}]');
INSERT INTO "steps" VALUES(47447250552131,34,1.7982097980389077663e+09,1,NULL,'{"seq":34}','[]');
INSERT INTO "steps" VALUES(47447250552131,35,1.79820979804659414292e+09,1,NULL,'{"seq":35}','[]');
CREATE TABLE strays (number INTEGER PRIMARY KEY);
CREATE TABLE tables (
    number INTEGER PRIMARY KEY, -- what the table's other rows know it by
    id TEXT NOT NULL UNIQUE,
    state TEXT NOT NULL,
    played REAL NOT NULL
);
INSERT INTO "tables" VALUES(47447250552131,'kxhjjvuz8h','{"id":"kxhjjvuz8h","secret":"db322494a31790e552041231a6bd2c3e2388be2fe36f292e1668b6da76725fe1","host":1,"seq":35,"seats":[{"id":1,"name":"Hana","token_hash":"88026df95c419c515fd1199838ab7121b1acb73c89465cc4536f350178916902","spectator":false,"character":"","keeper":null,"screen":false,"namesake":null,"maker":"owner"},{"id":2,"name":"Ana","token_hash":"63227b99b654262aa437ecaf32bf77e47271822f76f6d73c98190f1b6329791a","spectator":false,"character":"","keeper":null,"screen":false,"namesake":null,"maker":null},{"id":3,"name":"Zoë","token_hash":"10de0d3176c1fba33d308ea2f607784e87859d37a9fe67c97c9cb997dd464c3e","spectator":false,"character":"","keeper":null,"screen":false,"namesake":null,"maker":null}],"matches":[{"id":1,"game":"market","title":"The Market","began":4,"step":9,"holders":{"0":1,"1":2,"2":3},"names":{"0":"Hana","1":"Ana","2":"Zoë"},"bots":{},"over":false,"rewinds":0,"rewound":false,"hinted":false,"undo":{"seat":3,"to":8,"audience":null,"device":3,"answered":false,"revealing":false,"clock_left":null},"deadline":null,"lesson":false,"memories":[],"kept_for":{},"playing":[],"crowded_out":[],"unplayed":[],"next_role":0,"real":[],"was_real":false,"to_do":[]},{"id":2,"game":"bonus-draws","title":"Bonus Draws","began":10,"step":15,"holders":{"0":2,"1":3,"-1":1},"names":{"0":"Ana","1":"Zoë","-1":"Hana"},"bots":{},"over":false,"rewinds":0,"rewound":false,"hinted":false,"undo":{"seat":1,"to":14,"audience":null,"device":1,"answered":false,"revealing":false,"clock_left":null},"deadline":null,"lesson":false,"memories":[],"kept_for":{},"playing":[0,1],"crowded_out":[],"unplayed":[0,1],"next_role":0,"real":[],"was_real":false,"to_do":[]},{"id":3,"game":"pocket-party","title":"Pocket Party","began":16,"step":21,"holders":{"0":2,"1":3,"-1":1},"names":{"0":"Ana","1":"Zoë","-1":"Hana"},"bots":{},"over":false,"rewinds":0,"rewound":false,"hinted":false,"undo":{"seat":3,"to":20,"audience":null,"device":3,"answered":false,"revealing":false,"clock_left":null},"deadline":null,"lesson":false,"memories":[],"kept_for":{},"playing":[0,1],"crowded_out":[],"unplayed":[0],"next_role":0,"real":[],"was_real":false,"to_do":[]},{"id":4,"game":"dramatic-action","title":"Dramatic Action","began":22,"step":27,"holders":{"0":2,"1":3,"-1":1},"names":{"0":"Ana","1":"Zoë","-1":"Hana"},"bots":{},"over":false,"rewinds":0,"rewound":false,"hinted":false,"undo":{"seat":1,"to":26,"audience":null,"device":1,"answered":false,"revealing":false,"clock_left":null},"deadline":null,"lesson":false,"memories":[],"kept_for":{},"playing":[0,1],"crowded_out":[],"unplayed":[0,1],"next_role":0,"real":[],"was_real":false,"to_do":[]},{"id":5,"game":"location-deck","title":"Location Deck","began":28,"step":33,"holders":{"0":2,"1":3,"-1":1},"names":{"0":"Ana","1":"Zoë","-1":"Hana"},"bots":{},"over":false,"rewinds":0,"rewound":false,"hinted":false,"undo":{"seat":1,"to":32,"audience":null,"device":1,"answered":false,"revealing":false,"clock_left":null},"deadline":null,"lesson":false,"memories":[],"kept_for":{},"playing":[0,1],"crowded_out":[],"unplayed":[0,1],"next_role":0,"real":[],"was_real":false,"to_do":[]}],"claims":[],"seats_made":3,"matches_made":5,"invites_made":1,"locked":false,"odds":true,"notes":"","notes_edit":1,"departed":[],"ended_tokens":{},"decks":{}}',1.79820979804659795758e+09);
CREATE TABLE undone (
    number INTEGER NOT NULL,
    match INTEGER NOT NULL,
    after INTEGER NOT NULL,
    until INTEGER NOT NULL,
    whole INTEGER NOT NULL,
    PRIMARY KEY (number, until, match, after)
) WITHOUT ROWID;
CREATE UNIQUE INDEX steps_by_key ON steps (number, seat, key) WHERE key IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('decks',1);
COMMIT;
PRAGMA user_version = 2;
