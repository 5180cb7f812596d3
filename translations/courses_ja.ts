<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>course</name>
    <message>
        <source>The no-pass endgame</source>
        <translation>パスなし碁の終盤</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>石を取る</translation>
    </message>
    <message>
        <source>No-pass Go is Go with one change: nobody may pass, and there is no score. The players take turns to put a stone on an empty point, and **whoever has no legal move loses**.</source>
        <translation>パスなし碁は、囲碁を一点だけ変えたものです。パスはできず、地も数えません。交互に空点へ石を置き、**合法手がなくなった側が負け**です。</translation>
    </message>
    <message>
        <source>Capturing is as you know it. Stones of one colour that touch along the lines form a chain, and the empty points next to it are its liberties. A chain that loses its last liberty leaves the board.</source>
        <translation>石の取り方はご存じのとおりです。線に沿ってつながった同じ色の石が連で、その隣の空点が呼吸点です。最後の呼吸点を失った連は盤から取り除かれます。</translation>
    </message>
    <message>
        <source>Black to play. Capture the white stone.</source>
        <translation>黒番です。白石を取ってください。</translation>
    </message>
    <message>
        <source>No suicide</source>
        <translation>自殺手の禁止</translation>
    </message>
    <message>
        <source>You may not play a stone that leaves your own chain without a liberty, unless it captures something and so gains one.</source>
        <translation>自分の連の呼吸点がなくなる石は打てません。ただし、相手の石を取って呼吸点ができる場合は打てます。</translation>
    </message>
    <message>
        <source>Find the point where Black may not play.</source>
        <translation>黒が打てない点を見つけてください。</translation>
    </message>
    <message>
        <source>An empty space that one colour has closed in like this is an **eye**.</source>
        <translation>このように一方の色が囲んだ空所を**眼**といいます。</translation>
    </message>
    <message>
        <source>No repetition</source>
        <translation>繰り返しの禁止</translation>
    </message>
    <message>
        <source>A move may not bring back any arrangement of stones that the game has had before. This is called **superko**. There are only so many arrangements, so every game ends.</source>
        <translation>その対局で以前に現れた石の配置を再現する手は打てません。これを**スーパーコウ**といいます。配置の数は有限なので、どの対局も終わります。</translation>
    </message>
    <message>
        <source>Black has just captured a white stone by playing C3.</source>
        <translation>黒が C3 に打ち、白石を一つ取ったところです。</translation>
    </message>
    <message>
        <source>Find the point where White may not play now.</source>
        <translation>白が今は打てない点を見つけてください。</translation>
    </message>
    <message>
        <source>The last move wins</source>
        <translation>最後に打った側が勝つ</translation>
    </message>
    <message>
        <source>With no passing, a move is no longer a way to gain something. It is a duty, and you lose when you cannot do it. Try that on a board of three points.</source>
        <translation>パスがないと、着手は何かを得る手段ではなく義務になり、果たせなくなれば負けです。三点の盤で試してみましょう。</translation>
    </message>
    <message>
        <source>You are Black. Leave White without a move.</source>
        <translation>あなたは黒です。白の打つ手をなくしてください。</translation>
    </message>
    <message>
        <source>White cannot play on either side, since each would be suicide. Black still has moves in store, and White has none.</source>
        <translation>白はどちら側も自殺手になるので打てません。黒にはまだ手の蓄えがあり、白にはありません。</translation>
    </message>
    <message>
        <source>Eyes are moves</source>
        <translation>眼は手数</translation>
    </message>
    <message>
        <source>Two eyes live</source>
        <translation>二眼で生きる</translation>
    </message>
    <message>
        <source>A chain with two separate eyes cannot be captured: the opponent would have to fill both at once. Here both sides are alive, and all that is left is eyes.</source>
        <translation>別々の二眼を持つ連は取られません。相手は両方を同時に埋めなければならないからです。ここでは両者とも生きていて、残っているのは眼だけです。</translation>
    </message>
    <message>
        <source>Neither may play in the other's one-point eyes. So each must fill their own, and each eye is one move, worth %1. But whoever fills one of their last two eyes is captured.</source>
        <translation>相手の一目の眼には打てないので、それぞれ自分の眼を埋めるしかありません。眼一つが一手で、値は %1 です。ただし最後の二眼の一つを埋めると取られます。</translation>
    </message>
    <message>
        <source>How many more safe moves does Black have than White?</source>
        <translation>黒の安全な手は白より何手多いでしょうか？</translation>
    </message>
    <message>
        <source>Black can spare 4 − 2 eyes, and White 3 − 2. The difference is the **count**. A count above 0 means that Black wins, whoever starts.</source>
        <translation>黒は 4 − 2 個、白は 3 − 2 個の眼を使えます。その差が**計算結果**です。0 より大きければ、どちらが先でも黒の勝ちです。</translation>
    </message>
    <message>
        <source>Playing it out</source>
        <translation>最後まで打つ</translation>
    </message>
    <message>
        <source>Black wins even though moving first uses up a move. Step through the game with the arrow keys.</source>
        <translation>先に打って一手使っても、黒が勝ちます。矢印キーで手順を進めてください。</translation>
    </message>
    <message>
        <source>After three moves White has two eyes left and must fill one. A player in that position may as well resign: Black takes the whole group on the next move.</source>
        <translation>三手の後、白は二眼だけになり、一つを埋めるしかありません。こうなれば投了も同然です。次の手で黒が一団を丸ごと取ります。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>あなたの番</translation>
    </message>
    <message>
        <source>Now White has as many eyes as Black had, and it is White's move.</source>
        <translation>今度は白が先ほどの黒と同じ数の眼を持ち、白番です。</translation>
    </message>
    <message>
        <source>You are White. Fill eyes until Black has no safe move.</source>
        <translation>あなたは白です。黒の安全な手がなくなるまで眼を埋めてください。</translation>
    </message>
    <message>
        <source>The group tax</source>
        <translation>切り賃</translation>
    </message>
    <message>
        <source>Every group pays two</source>
        <translation>どの一団も二手を払う</translation>
    </message>
    <message>
        <source>Each side has four points of territory here, and in ordinary Go under Japanese scoring the game would be a draw.</source>
        <translation>ここでは両者とも四目の地があり、日本ルールの通常の囲碁なら持碁です。</translation>
    </message>
    <message>
        <source>But every group has to keep two eyes for ever. Those are two moves that it can never use: the **group tax**. White's stones form two groups, and Black's only one.</source>
        <translation>しかし、どの一団も二眼をずっと残さなければなりません。これは決して使えない二手で、**切り賃**といいます。白石は二つの一団に分かれ、黒石は一つだけです。</translation>
    </message>
    <message>
        <source>What is the count?</source>
        <translation>計算結果はいくつでしょうか？</translation>
    </message>
    <message>
        <source>Black has 4 − 2 moves. Each white group has 2 − 2. To connect your groups, and to cut the opponent's, is worth two moves.</source>
        <translation>黒には 4 − 2 手、白の各一団には 2 − 2 手あります。自分の一団をつなぐことや相手を切ることには、二手の価値があります。</translation>
    </message>
    <message>
        <source>Stuck at once</source>
        <translation>すぐに手詰まり</translation>
    </message>
    <message>
        <source>White has no safe move, and so loses moving first. If Black starts, one spare eye is enough.</source>
        <translation>白には安全な手がないので、先に打てば負けます。黒が先なら、余分な眼が一つあれば十分です。</translation>
    </message>
    <message>
        <source>Black to play and win.</source>
        <translation>黒先で勝ってください。</translation>
    </message>
    <message>
        <source>Invade the big eye</source>
        <translation>大きな眼に打ち込む</translation>
    </message>
    <message>
        <source>A two-point eye</source>
        <translation>二目の眼</translation>
    </message>
    <message>
        <source>An eye of two points is different: the opponent may play in it too, since the stone still has a liberty. That is a move that costs none of the invader's own eyes.</source>
        <translation>二目の眼は事情が違います。石に呼吸点が残るので、相手もそこに打てます。打ち込む側は、自分の眼を減らさずに一手を得ます。</translation>
    </message>
    <message>
        <source>So the eye is worth less than two moves to its owner. It is worth %1.</source>
        <translation>そのため、この眼は持ち主にとって二手未満の価値しかなく、値は %1 です。</translation>
    </message>
    <message>
        <source>What is the count? Type a fraction such as 3/4.</source>
        <translation>計算結果はいくつでしょうか？3/4 のような分数で入力してください。</translation>
    </message>
    <message>
        <source>Black has 3 − 2, and White has 1 + 3/2 − 2.</source>
        <translation>黒は 3 − 2、白は 1 + 3/2 − 2 です。</translation>
    </message>
    <message>
        <source>Half a move decides</source>
        <translation>半手が勝負を決める</translation>
    </message>
    <message>
        <source>The count is %1. Filling one of your own eyes costs a whole move, which is more than you have.</source>
        <translation>計算結果は %1 です。自分の眼を埋めると丸一手かかり、リードを超えてしまいます。</translation>
    </message>
    <message>
        <source>You are Black. Play and win.</source>
        <translation>あなたは黒です。打って勝ってください。</translation>
    </message>
    <message>
        <source>Invading costs only half a move. White gains a move by capturing, but the capture is itself a move, and leaves an eye of one point.</source>
        <translation>打ち込みのコストは半手だけです。白は取ることで一手得ますが、取る手自体が一手で、後には一目の眼が残ります。</translation>
    </message>
    <message>
        <source>Two halves make a move</source>
        <translation>半手が二つで一手</translation>
    </message>
    <message>
        <source>3/2 + 3/2 = 3</source>
        <translation>3/2 + 3/2 = 3</translation>
    </message>
    <message>
        <source>Can half a move be real? Set two such eyes against three eyes of one point. If each is worth 3/2, the count is %1, and then whoever starts must lose.</source>
        <translation>半手は本当にあるのでしょうか。この眼二つと一目の眼三つを比べます。それぞれが 3/2 なら計算結果は %1 で、先に打つ側が負けるはずです。</translation>
    </message>
    <message>
        <source>Step through Black's attempt. White answers a move in one eye by a move in the other.</source>
        <translation>黒の試みを順に見てください。白は、一方の眼への手にもう一方の眼で応じます。</translation>
    </message>
    <message>
        <source>And if White starts</source>
        <translation>白が先なら</translation>
    </message>
    <message>
        <source>White has begun by filling a point of the left eye. That loses too, if Black answers well.</source>
        <translation>白は左の眼の一点を埋めました。黒が正しく応じれば、これも負けです。</translation>
    </message>
    <message>
        <source>Whoever starts loses, so the two sides are exactly equal: two eyes of two points are three moves.</source>
        <translation>先に打つ側が負けるので、両者はちょうど互角です。二目の眼二つは三手に当たります。</translation>
    </message>
    <message>
        <source>Why the half is right</source>
        <translation>なぜ半手なのか</translation>
    </message>
    <message>
        <source>Who gets there first</source>
        <translation>どちらが先に打つか</translation>
    </message>
    <message>
        <source>Look at what can happen to a two-point eye.</source>
        <translation>二目の眼で何が起こるかを見てみましょう。</translation>
    </message>
    <message>
        <source>If the owner plays first, one point is left: %1 more move.</source>
        <translation>持ち主が先なら一点が残り、あと %1 手です。</translation>
    </message>
    <message>
        <source>If the invader plays first, the owner can capture and later fill: %1 more moves.</source>
        <translation>打ち込む側が先なら、持ち主は取ってから埋められるので、あと %1 手です。</translation>
    </message>
    <message>
        <source>The owner makes two moves there either way. What changes is whether the invader gets one too.</source>
        <translation>どちらでも持ち主はそこで二手打ちます。違うのは、打ち込む側も一手得るかどうかです。</translation>
    </message>
    <message>
        <source>Half the time</source>
        <translation>二回に一回</translation>
    </message>
    <message>
        <source>Both players want to be first in such an eye, so with several of them they take turns. The invader gets a move in half of the eyes, and the owner gets two moves in all of them.</source>
        <translation>両者ともこの眼には先に打ちたいので、いくつもあれば交互に打つことになります。打ち込む側は半数の眼で一手を得て、持ち主はすべての眼で二手を得ます。</translation>
    </message>
    <message>
        <source>That is 2 − 1/2 an eye. In the notation of game theory the eye is %1, the owner's result and the invader's, and that game is the number %2.</source>
        <translation>つまり眼一つあたり 2 − 1/2 です。ゲーム理論の記法では、持ち主の結果と打ち込む側の結果を並べて %1 と書き、このゲームは数 %2 になります。</translation>
    </message>
    <message>
        <source>What are Black's four eyes worth together, before the tax?</source>
        <translation>切り賃を引く前で、黒の四つの眼は合わせていくつでしょうか？</translation>
    </message>
    <message>
        <source>Eight moves for Black, less two for the invader.</source>
        <translation>黒の八手から、打ち込む側の二手を引きます。</translation>
    </message>
    <message>
        <source>Larger eyes</source>
        <translation>より大きな眼</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>直三</translation>
    </message>
    <message>
        <source>Three points in a row are worth %1: two, and a little more. The arrow, **up**, is a game above 0 but below every positive number. It decides the game when all else is level, as it is here: the count is %2.</source>
        <translation>一列の三目の値は %1、つまり二と少しです。矢印は**アップ**といい、0 より大きく、どの正の数よりも小さいゲームです。ほかがすべて互角なら、これが勝負を決めます。ここがその例で、計算結果は %2 です。</translation>
    </message>
    <message>
        <source>The middle point makes two eyes of one point, worth 2. That move costs almost nothing.</source>
        <translation>真ん中の点は一目の眼を二つ作り、値は 2 です。この手のコストはほとんどありません。</translation>
    </message>
    <message>
        <source>A hot eye</source>
        <translation>熱い眼</translation>
    </message>
    <message>
        <source>This shape is worth %1: 3 if its owner plays first, and 2 if the invader does. Here a move gains something, and both players want it. Such a position is called **hot**.</source>
        <translation>この形の値は %1 です。持ち主が先なら 3、打ち込む側が先なら 2 です。ここでは打つと得をするので、両者とも打ちたがります。このような局面を**熱い**といいます。</translation>
    </message>
    <message>
        <source>The centre splits the eye into three single points.</source>
        <translation>中心の点が眼を三つの一目に分けます。</translation>
    </message>
    <message>
        <source>The order of play</source>
        <translation>打つ順序</translation>
    </message>
    <message>
        <source>Play where it gains most, and then where it costs least:</source>
        <translation>得が最も大きい所から、次にコストが最も小さい所へ打ちます。</translation>
    </message>
    <message>
        <source>first in hot eyes;</source>
        <translation>まず熱い眼。</translation>
    </message>
    <message>
        <source>then in eyes such as %1 and %2, where a move costs next to nothing;</source>
        <translation>次に %1 や %2 のような、打ってもコストがほとんどない眼。</translation>
    </message>
    <message>
        <source>then in two-point eyes, yours or theirs, at half a move;</source>
        <translation>その次に、自分のでも相手のでも二目の眼。コストは半手です。</translation>
    </message>
    <message>
        <source>last of all, fill one-point eyes, at a whole move.</source>
        <translation>最後に一目の眼を埋めます。コストは丸一手です。</translation>
    </message>
    <message>
        <source>This time you are White. Play the whole ending, and win.</source>
        <translation>今度はあなたが白です。終盤を最後まで打って勝ってください。</translation>
    </message>
    <message>
        <source>Narrow is better</source>
        <translation>細いほうが良い</translation>
    </message>
    <message>
        <source>Four points, twice</source>
        <translation>二通りの四目</translation>
    </message>
    <message>
        <source>Both large eyes have four points. The row is worth %1, and the square only %2. The star is one move that either player may take.</source>
        <translation>大きな眼はどちらも四目です。直四の値は %1 ですが、真四角は %2 にしかなりません。スターは、どちらも打てる一手です。</translation>
    </message>
    <message>
        <source>In a row the owner soon cuts off single points, which the invader can never enter. In a square there is no such cut, and the invader can fill all but one point, be captured, and start again in what is left.</source>
        <translation>一列なら、持ち主はすぐに一目の眼を切り分けられ、相手はそこに入れません。真四角ではそれができず、打ち込む側は一点を残して埋め、取られてから残りの場所でまた始められます。</translation>
    </message>
    <message>
        <source>What is the count? Type a star as *.</source>
        <translation>計算結果はいくつでしょうか？スターは * と入力します。</translation>
    </message>
    <message>
        <source>Black wins, whoever starts, with the same number of points.</source>
        <translation>目数は同じでも、どちらが先でも黒が勝ちます。</translation>
    </message>
    <message>
        <source>Six points, twice</source>
        <translation>二通りの六目</translation>
    </message>
    <message>
        <source>The gap grows with the size. Six in a row are worth %1, and a block of two by three %2.</source>
        <translation>差は大きさとともに広がります。一列の六目は %1、二×三の長方形は %2 です。</translation>
    </message>
    <message>
        <source>Open territory is a store of moves for both players. Territory that is thin, or already cut up, is a store for its owner.</source>
        <translation>広い地は両者にとっての手の蓄えです。細い地や、すでに仕切られた地は、持ち主だけの蓄えになります。</translation>
    </message>
    <message>
        <source>Where the count fails</source>
        <translation>計算が外れる場合</translation>
    </message>
    <message>
        <source>One eye is not a group</source>
        <translation>一眼では生きられない</translation>
    </message>
    <message>
        <source>The count is exact on a **settled** board, where every chain that matters has two eyes of its own and each point of an eye touches the wall. Elsewhere it is an estimate.</source>
        <translation>計算が厳密なのは**確定した**盤、つまり関係するすべての連が自分の二眼を持ち、眼のどの点も壁に接している盤です。それ以外では推定です。</translation>
    </message>
    <message>
        <source>Here it says %1, a win for Black. But Black has only one eye.</source>
        <translation>ここでは %1 で、黒の勝ちとなります。しかし黒には一眼しかありません。</translation>
    </message>
    <message>
        <source>White to play and win.</source>
        <translation>白先で勝ってください。</translation>
    </message>
    <message>
        <source>After the middle point Black can never make two eyes.</source>
        <translation>真ん中に打たれると、黒はもう二眼を作れません。</translation>
    </message>
    <message>
        <source>A false eye</source>
        <translation>欠け眼</translation>
    </message>
    <message>
        <source>This count is %1, so the first player should lose. But one black stone is not joined to the rest.</source>
        <translation>計算結果は %1 なので、先手が負けるはずです。しかし黒石が一つ、ほかとつながっていません。</translation>
    </message>
    <message>
        <source>That point was surrounded by Black, but it was no eye: it was the last liberty of a stone.</source>
        <translation>その点は黒に囲まれていましたが、眼ではなく、石の最後の呼吸点でした。</translation>
    </message>
    <message>
        <source>Seki</source>
        <translation>セキ</translation>
    </message>
    <message>
        <source>The middle point belongs to nobody, so the count takes it for a move that either may have: %1, a win for the first player.</source>
        <translation>真ん中の点はどちらのものでもないので、計算ではどちらも打てる一手とみなされ、%1 で先手の勝ちとなります。</translation>
    </message>
    <message>
        <source>In fact whoever fills it is captured. Black loses moving first, and White loses too.</source>
        <translation>実際には、そこを埋めた側が取られます。黒は先に打てば負け、白も先に打てば負けです。</translation>
    </message>
    <message>
        <source>The corner is different</source>
        <translation>隅の特殊性</translation>
    </message>
    <message>
        <source>Both large eyes have three points and the same value, so the count is %1. Yet White wins even moving first.</source>
        <translation>大きな眼はどちらも三目で同じ値なので、計算結果は %1 です。ところが白は先に打っても勝ちます。</translation>
    </message>
    <message>
        <source>The corner point does not touch Black's wall. That lets the invader start a fight for the wall's own liberties.</source>
        <translation>隅の点は黒の壁に接していません。そのため打ち込む側は、壁そのものの呼吸点をめぐる戦いを仕掛けられます。</translation>
    </message>
    <message>
        <source>The wall can fall</source>
        <translation>壁が取られることも</translation>
    </message>
    <message>
        <source>The value of an eye assumes that its wall cannot be captured. This count is %1 again, but look at Black's liberties.</source>
        <translation>眼の値は、壁が取られないことを前提にしています。この計算結果も %1 ですが、黒の呼吸点を見てください。</translation>
    </message>
    <message>
        <source>An eye with two values</source>
        <translation>値が二つある眼</translation>
    </message>
    <message>
        <source>Where a point of an eye does not touch the wall, stones can be captured and recaptured there, and play can go round in a circle. Superko then decides, and that depends on the whole game so far.</source>
        <translation>眼に壁と接しない点があると、そこで取ったり取り返したりでき、手順が循環することがあります。その場合はスーパーコウで決まり、それはそこまでの対局全体によります。</translation>
    </message>
    <message>
        <source>The engine gives such an eye two bounds: one for endless play as a loss for the owner, and one for endless play as a win. For this eye on the side they differ.</source>
        <translation>エンジンはこのような眼に二つの限界を与えます。終わらない手順を持ち主の負けとするものと、勝ちとするものです。辺のこの眼では両者が異なります。</translation>
    </message>
    <message>
        <source>Giving up the group</source>
        <translation>一団を捨てる</translation>
    </message>
    <message>
        <source>We said that a player who must fill one of two last eyes has lost. That takes an opponent with a living group. Here White has nothing, and the count is %1.</source>
        <translation>最後の二眼の一つを埋めるしかない側は負けだと述べましたが、それは相手に生きた一団がある場合です。ここでは白に何もなく、計算結果は %1 です。</translation>
    </message>
    <message>
        <source>White must capture, and then Black starts afresh on an almost empty board, and wins there.</source>
        <translation>白は取るしかなく、黒はほぼ空の盤で新たに始めて勝ちます。</translation>
    </message>
    <message>
        <source>Seven points on a tree</source>
        <translation>七点の木</translation>
    </message>
    <message>
        <source>Go can be played on any graph: lines say which points touch. On this tree both sides are alive with two eyes each, so by the count the first player loses.</source>
        <translation>囲碁はどんなグラフの上でも打てます。線が点の隣接を表します。この木では両者とも二眼で生きているので、計算では先手が負けます。</translation>
    </message>
    <message>
        <source>Yet Black wins by filling an eye. White captures, and Black takes back on the hub, with three eyes. No such case is known on a rectangle, but nobody has proved that there is none.</source>
        <translation>ところが黒は眼を埋めて勝ちます。白が取ると、黒は中心の点で取り返し、三眼を得ます。長方形の盤でこのような例は知られていませんが、存在しないという証明もありません。</translation>
    </message>
    <message>
        <source>You are Black. Give up the group, and win.</source>
        <translation>あなたは黒です。一団を捨てて勝ってください。</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>ほかのルール</translation>
    </message>
    <message>
        <source>If suicide is allowed</source>
        <translation>自殺手を認めると</translation>
    </message>
    <message>
        <source>Some rules let a player remove two or more of their own stones by filling their last liberty. The invader then gains moves, and eyes are worth less. Three in a row fall from %1 to %2.</source>
        <translation>最後の呼吸点を埋めて自分の石を二子以上取り除けるルールもあります。すると打ち込む側の手が増え、眼の値は下がります。直三は %1 から %2 になります。</translation>
    </message>
    <message>
        <source>In a two-point eye the invader can fill both points, vanish, and start again. That eye is worth 1 plus **over**: a game in which the owner may move to 0, and the invader may pass for ever. Over is above 0, but below every positive number.</source>
        <translation>二目の眼では、打ち込む側は両方の点を埋めて消え、また始められます。この眼の値は 1 足す **over** です。over は、持ち主は 0 にでき、相手は永遠にパスできるゲームで、0 より大きく、どの正の数よりも小さい値です。</translation>
    </message>
    <message>
        <source>If prisoners go back</source>
        <translation>アゲハマを返せると</translation>
    </message>
    <message>
        <source>Now let a player hand back one prisoner in place of a move. Every invading stone gains a move for the invader, and later repays it to the owner. Invading gains nothing.</source>
        <translation>今度は、着手の代わりにアゲハマを一つ返せるとします。打ち込んだ石は一手を稼ぎますが、後で持ち主に一手を返すことになり、打ち込んでも得になりません。</translation>
    </message>
    <message>
        <source>Two points are then worth %1, and three %2. This is territory as Go players count it, but for the group tax.</source>
        <translation>すると二目の値は %1、三目は %2 です。切り賃を除けば、囲碁で数える地と同じです。</translation>
    </message>
    <message>
        <source>With prisoner return, what is the square of four worth?</source>
        <translation>アゲハマを返せるとき、真四角の四目の値はいくつでしょうか？</translation>
    </message>
    <message>
        <source>Where it turns up</source>
        <translation>どこに現れるか</translation>
    </message>
    <message>
        <source>Molasses ko</source>
        <translation>糖蜜コウ</translation>
    </message>
    <message>
        <source>Ordinary Go allows passing, but now and then a pass is too dear.</source>
        <translation>通常の囲碁ではパスができますが、パスが高くつくこともあります。</translation>
    </message>
    <message>
        <source>In a **Molasses ko** a group's life hangs on a cycle of captures that neither side may leave. Four forced moves come between every two free ones, so the rest of the game crawls.</source>
        <translation>**糖蜜コウ**（Molasses ko）では、どちらも抜けられない取り合いの循環に一団の生死がかかっています。自由な手二つの間に必然の四手が入るので、対局のほかの部分はゆっくりとしか進みません。</translation>
    </message>
    <message>
        <source>Under positional superko a pass can then cost the group, because the cycle would repeat a position. The game goes to whoever has more moves left, and those are counted as in this course.</source>
        <translation>局面スーパーコウでは、循環が局面を繰り返すことになるため、パスをすると一団を失うことがあります。残りの手が多い側が勝ち、その手数はこのコースのとおりに数えます。</translation>
    </message>
    <message>
        <source>Unremovable ko</source>
        <translation>解消できないコウ</translation>
    </message>
    <message>
        <source>In an **Unremovable ko** neither side can afford to fill the ko, yet each wants to hold it when the game ends.</source>
        <translation>**解消できないコウ**では、どちらもコウをつぐ余裕がないのに、終局時には自分が取った状態にしておきたいのです。</translation>
    </message>
    <message>
        <source>To pass is to give it up, so both go on playing inside the territories, their own and the opponent's. That is a no-pass endgame again: eyes are moves, each group pays two, and narrow territory lasts longest.</source>
        <translation>パスは譲ることになるので、両者は自分や相手の地の中に打ち続けます。これもパスなし碁の終盤です。眼は手数で、各一団は二手を払い、細い地が最も長持ちします。</translation>
    </message>
    <message>
        <source>Gonnect</source>
        <translation>Gonnect</translation>
    </message>
    <message>
        <source>**Gonnect**, invented by João Pedro Neto in 2000, is Go without passing or suicide. You win by joining two opposite sides of the board with one chain, or by leaving the opponent no move.</source>
        <translation>**Gonnect** は 2000 年に João Pedro Neto が考案した、パスも自殺手もない囲碁です。盤の向かい合う二辺を一つの連でつなぐか、相手の手をなくせば勝ちです。</translation>
    </message>
    <message>
        <source>When living groups block every connection, as here, the game is decided by filling eyes.</source>
        <translation>このように生きた一団がすべての連結を妨げると、勝負は眼の埋め合いで決まります。</translation>
    </message>
    <message>
        <source>Redstone</source>
        <translation>Redstone</translation>
    </message>
    <message>
        <source>**Redstone**, by Mark Steere in 2012, has no passing either, and the aim is to remove all enemy stones.</source>
        <translation>Mark Steere が 2012 年に考案した **Redstone** にもパスはなく、相手の石をすべて取り除くことを目指します。</translation>
    </message>
    <message>
        <source>Captures there are made with neutral red stones that stay for good, so no position can repeat and no superko rule is needed. Self-capture is legal.</source>
        <translation>そこでは中立の赤石で石を取り、赤石は最後まで残ります。そのため局面は繰り返さず、スーパーコウのルールも不要です。自分の石を取ることも合法です。</translation>
    </message>
    <message>
        <source>Its endings look like ours, but its eyes fill by other rules: the values of this course do not carry over.</source>
        <translation>終盤は似ていますが、眼の埋まり方のルールが違うので、このコースの値は当てはまりません。</translation>
    </message>
    <message>
        <source>The longest games of Go</source>
        <translation>囲碁の最長の対局</translation>
    </message>
    <message>
        <source>Outlasting the board</source>
        <translation>盤より長く続く</translation>
    </message>
    <message>
        <source>Captures make room</source>
        <translation>取れば場所が空く</translation>
    </message>
    <message>
        <source>If stones stayed where they were put, a game on N points would end within N moves. But a capture empties points, and they can be played again. The longest professional game on record, Yamabe against Hoshino in 1950, had 411 moves on 361 points.</source>
        <translation>石が置いた所に残るなら、N 点の盤の対局は N 手以内に終わります。しかし石を取ると点が空き、また打てます。記録に残るプロの最長の対局は 1950 年の山部対星野で、361 点の盤で 411 手でした。</translation>
    </message>
    <message>
        <source>This is ordinary Go: a player may pass, suicide is illegal, and no stone may bring back an earlier position. Two passes in a row end the game. We do not ask who wins, only how long two willing players can keep going.</source>
        <translation>ここでは通常の囲碁を扱います。パスはでき、自殺手は禁止で、以前の局面を再現する石は打てません。パスが二回続くと終局です。勝敗は問わず、協力する二人がどれだけ長く続けられるかだけを考えます。</translation>
    </message>
    <message>
        <source>White to play. Make room on the board.</source>
        <translation>白番です。盤に場所を空けてください。</translation>
    </message>
    <message>
        <source>Eight points are free again, and White's stone makes sure that no earlier position comes back.</source>
        <translation>八点がまた空きました。白石があるので、以前の局面には戻りません。</translation>
    </message>
    <message>
        <source>Fourteen stones on three points</source>
        <translation>三点に十四個の石</translation>
    </message>
    <message>
        <source>The rule against repetition is the only limit. A row of three points has %1 legal positions, and one game can visit them all, in %2 stones.</source>
        <translation>制限は繰り返しの禁止だけです。三点の一列盤には %1 の合法局面があり、%2 個の石を打つ一局ですべてを通れます。</translation>
    </message>
    <message>
        <source>One player may play twice running, since the other can pass. Use the left button for Black, and the right for White.</source>
        <translation>相手がパスできるので、一方が続けて打ってもかまいません。左ボタンが黒、右ボタンが白です。</translation>
    </message>
    <message>
        <source>Make a game last for 10 stones.</source>
        <translation>石 10 個まで対局を続けてください。</translation>
    </message>
    <message>
        <source>The staged game</source>
        <translation>段階式の対局</translation>
    </message>
    <message>
        <source>Fill, capture, repeat</source>
        <translation>埋めて、取って、繰り返す</translation>
    </message>
    <message>
        <source>Black fills every point but one, while White passes. White captures them all with one stone, which stays. Then Black fills the rest again, and White adds a second stone.</source>
        <translation>白がパスする間に、黒は一点を除くすべての点を埋めます。白は一子でそれをすべて取り、その石は残ります。黒がまた残りを埋め、白が二子目を加えます。</translation>
    </message>
    <message>
        <source>Each **stage** has one more white stone than the last, and within a stage the black stones only grow in number. So no position comes twice. Step through it with the arrow keys, or play it with Space.</source>
        <translation>各**段階**では白石が前より一つ多く、段階の中では黒石が増える一方なので、同じ局面は二度現れません。矢印キーで進めるか、スペースキーで再生してください。</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>続きを打つ</translation>
    </message>
    <message>
        <source>White has just captured for the sixth time.</source>
        <translation>白が六回目の取りをしたところです。</translation>
    </message>
    <message>
        <source>Play the next three stones. Black fills from the top right.</source>
        <translation>次の三つの石を打ってください。黒は右上から埋めます。</translation>
    </message>
    <message>
        <source>The sum</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>On N points the first stage takes N stones, the next N − 1, and so on down to 2. That adds up to (N + 2)(N − 1) / 2, about half of N squared.</source>
        <translation>N 点の盤では、最初の段階が N 個、次が N − 1 個と続き、最後は 2 個です。合計は (N + 2)(N − 1) / 2 で、N の二乗の約半分です。</translation>
    </message>
    <message>
        <source>With White's passes, 19×19 gives %1 moves.</source>
        <translation>白のパスを含めると、19×19 では %1 手になります。</translation>
    </message>
    <message>
        <source>How many stones does the staged game on 3×3 have?</source>
        <translation>3×3 の段階式の対局では、石は何個打たれるでしょうか？</translation>
    </message>
    <message>
        <source>9 + 8 + 7 + … + 2.</source>
        <translation>9 + 8 + 7 + … + 2 です。</translation>
    </message>
    <message>
        <source>The mirror</source>
        <translation>鏡像</translation>
    </message>
    <message>
        <source>No more passes</source>
        <translation>パスをなくす</translation>
    </message>
    <message>
        <source>Half of those moves were passes. To be rid of them, build a wall across the middle, play the staged game in the bottom half, and play its reflection in the top half with the colours swapped.</source>
        <translation>先ほどの手数の半分はパスでした。パスをなくすには、中央に壁を作り、下半分で段階式の対局を、上半分で色を入れ替えたその鏡像を打ちます。</translation>
    </message>
    <message>
        <source>Whenever Black has a stone to play in one half, White has its twin in the other. Nobody ever waits.</source>
        <translation>黒が一方の半分で打つたびに、白にはもう一方に対になる手があります。どちらも待つ必要がありません。</translation>
    </message>
    <message>
        <source>The price</source>
        <translation>代償</translation>
    </message>
    <message>
        <source>Each half has only N / 2 points, and the length goes with the square, so the two halves together come to about N² / 4 moves. On 19×19 that is %1, every one of them a stone.</source>
        <translation>各半分は N / 2 点しかなく、長さは二乗に比例するので、両方合わせて約 N² / 4 手です。19×19 では %1 手で、すべてが着石です。</translation>
    </message>
    <message>
        <source>Black has just played in the bottom half. Play the twin of that stone, and the next pair.</source>
        <translation>黒が下半分に打ったところです。その対になる石と、次の一組を打ってください。</translation>
    </message>
    <message>
        <source>Algorithms 1 and 2</source>
        <translation>アルゴリズム 1 と 2</translation>
    </message>
    <message>
        <source>Algorithm 1</source>
        <translation>アルゴリズム 1</translation>
    </message>
    <message>
        <source>The staged game keeps one tally: the number of white stones. A second tally multiplies the length again.</source>
        <translation>段階式の対局が記録する数は、白石の数一つだけです。二つ目の数を記録すれば、長さはさらに何倍にもなります。</translation>
    </message>
    <message>
        <source>On one row, a lone white stone is driven from right to left, a step at each capture. When it arrives it joins a white wall, and the whole journey starts over. The wall and the lone stone together say how far the game has come.</source>
        <translation>一列盤で、孤立した白石が取りのたびに一歩ずつ右から左へ追われます。到着すると白の壁に加わり、旅がまた最初から始まります。壁と孤立した石を合わせれば、対局の進み具合が分かります。</translation>
    </message>
    <message>
        <source>That gives about N³ / 24 stones: %1 on 19 points.</source>
        <translation>これで石は約 N³ / 24 個になり、19 点では %1 個です。</translation>
    </message>
    <message>
        <source>Algorithm 2</source>
        <translation>アルゴリズム 2</translation>
    </message>
    <message>
        <source>In two dimensions, White's tally is a group with one eye, which Black fences in. Outside the fence the players run a whole staged game with the colours swapped. When the outside is full, White captures everything and the group grows by one.</source>
        <translation>二次元では、白は一眼の一団で数を記録し、黒がそれを囲います。囲いの外では、色を入れ替えた段階式の対局を一局打ちます。外が埋まると白がすべてを取り、一団は一子増えます。</translation>
    </message>
    <message>
        <source>N staged games, one after another, make about N³ / 6 stones. On 19×19 the game has %1 moves. Mirrored, to remove the passes, it has %2.</source>
        <translation>段階式の対局を N 局続けると、石は約 N³ / 6 個になります。19×19 では %1 手です。鏡像にしてパスをなくすと %2 手です。</translation>
    </message>
    <message>
        <source>Counting in binary</source>
        <translation>二進法で数える</translation>
    </message>
    <message>
        <source>Stones as bits</source>
        <translation>石をビットに</translation>
    </message>
    <message>
        <source>Why stop at two tallies? Let every point of a row be one. Read a stone as 1 and an empty point as 0, with the units on the left.</source>
        <translation>記録する数を二つで止める必要はありません。一列のすべての点を使いましょう。石を 1、空点を 0 と読み、左を一の位とします。</translation>
    </message>
    <message>
        <source>To add one, play on the first empty point. The colours are chosen so that this captures all the stones to its left, just as a carry clears the ones. The board counts 1, 2, 3 and on, and no number comes twice.</source>
        <translation>一を足すには、最初の空点に打ちます。繰り上がりで 1 が消えるように、その手で左側の石がすべて取られるよう色を選びます。盤は 1、2、3 と数えていき、同じ数は二度現れません。</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>一を足す</translation>
    </message>
    <message>
        <source>The points stand for 1, 2, 4, 8 and 16 from the left, so the board reads 2 + 8 = 10.</source>
        <translation>各点は左から 1、2、4、8、16 を表すので、盤面は 2 + 8 = 10 です。</translation>
    </message>
    <message>
        <source>Count on to 13.</source>
        <translation>13 まで数えてください。</translation>
    </message>
    <message>
        <source>Twice as long with each point</source>
        <translation>一点ごとに二倍</translation>
    </message>
    <message>
        <source>When the count is nearly full, the row is cleared and it counts again with the colours swapped. A row of N points, for odd N, lasts 2 × 2ᴺ − 4 stones.</source>
        <translation>数がほぼいっぱいになると列が空になり、色を入れ替えてもう一度数えます。N が奇数なら、N 点の一列で 2 × 2ᴺ − 4 個の石が続きます。</translation>
    </message>
    <message>
        <source>Now each new point doubles the game. A single row of 19 points gives %1 stones.</source>
        <translation>今度は一点増えるごとに対局が二倍になります。19 点の一列だけで %1 個です。</translation>
    </message>
    <message>
        <source>How many stones on a row of 7?</source>
        <translation>7 点の一列では石は何個でしょうか？</translation>
    </message>
    <message>
        <source>The Gray code</source>
        <translation>グレイコード</translation>
    </message>
    <message>
        <source>Two combs</source>
        <translation>二つの櫛</translation>
    </message>
    <message>
        <source>On a full board, John Tromp and Gunnar Farnebäck give each colour a home shaped like a comb. The points between the teeth are the bits, and each touches both homes.</source>
        <translation>John Tromp と Gunnar Farnebäck は、盤全体を使い、それぞれの色に櫛形の本拠を与えました。歯の間の点がビットで、どれも両方の本拠に接します。</translation>
    </message>
    <message>
        <source>A colour fills its home and the bits that it owns, and the last of those stones captures all that the other has. Black's bits are the ones, and White's the zeros.</source>
        <translation>一方の色が本拠と自分のビットを埋め、その最後の石で相手の石をすべて取ります。黒のビットが 1、白のビットが 0 です。</translation>
    </message>
    <message>
        <source>One bit at a time</source>
        <translation>一度に一ビット</translation>
    </message>
    <message>
        <source>The bits run through a **Gray code**, an order of all binary words in which each differs from the last in one place. So one stone moves on to the next word, and the board always spells which word it is at.</source>
        <translation>ビットは**グレイコード**に従います。これは、すべての二進列を、隣どうしが一か所だけ違うように並べたものです。石一つで次の列に進み、盤面は常に現在の列を表します。</translation>
    </message>
    <message>
        <source>19×19 has 155 bits. The game has 363 × 2¹⁵³ − 1 stones, and with the passes about 8.3 × 10⁴⁸ moves. Here it is after move 10⁴⁸, computed directly, with no replay.</source>
        <translation>19×19 には 155 ビットあります。この対局の石は 363 × 2¹⁵³ − 1 個、パスを含めて約 8.3 × 10⁴⁸ 手です。これは 10⁴⁸ 手目の後の局面で、再生せずに直接計算したものです。</translation>
    </message>
    <message>
        <source>Halves</source>
        <translation>半分ずつ</translation>
    </message>
    <message>
        <source>Every position of half a board</source>
        <translation>盤の半分のすべての局面</translation>
    </message>
    <message>
        <source>The combs use up more than half of the board, and a bit has only two states where a point has three. In 2016 Matthieu Walraet and John Tromp found a better counter: let half the board run through **every legal position**.</source>
        <translation>櫛は盤の半分以上を使ってしまい、しかも点には三つの状態があるのにビットには二つしかありません。2016 年、Matthieu Walraet と John Tromp はもっと良いカウンターを見つけました。盤の半分に**すべての合法局面**を順にとらせるのです。</translation>
    </message>
    <message>
        <source>The three outlined points are the **control**. The top half ends in a solid black border, and the bottom half begins with a white one. On 5×5 each half has %1 legal positions.</source>
        <translation>枠で囲んだ三点が**制御点**です。上半分は切れ目のない黒の境界で終わり、下半分は白の境界で始まります。5×5 では、それぞれの半分に %1 個の合法局面があります。</translation>
    </message>
    <message>
        <source>One lap</source>
        <translation>一周</translation>
    </message>
    <message>
        <source>One half is **frozen** while the other is filled, captured from the control, and set up in its next position. Then they swap. A **lap** takes both halves one position on.</source>
        <translation>一方の半分を**凍結**している間に、もう一方を埋め、制御点から取り、次の局面に並べます。それから役割を交代します。一**周**で、両方の半分が一局面ずつ進みます。</translation>
    </message>
    <message>
        <source>Why is each position new? The control tells which half is frozen, and what the other is doing. The frozen half is in a position that it takes in this lap only.</source>
        <translation>なぜどの局面も新しいのでしょうか。制御点は、どちらの半分が凍結され、もう一方が何をしているかを示します。凍結された半分の局面は、この周にしか現れません。</translation>
    </message>
    <message>
        <source>Begin a lap</source>
        <translation>周を始める</translation>
    </message>
    <message>
        <source>The top is frozen, and White has filled the bottom.</source>
        <translation>上半分は凍結されていて、白が下半分を埋め終えました。</translation>
    </message>
    <message>
        <source>Black to play. Clear the bottom half for its next position.</source>
        <translation>黒番です。次の局面のために下半分を空けてください。</translation>
    </message>
    <message>
        <source>How long it lasts</source>
        <translation>どれだけ続くか</translation>
    </message>
    <message>
        <source>On 5×5 this game has %1 stones, against %2 for the Gray code. On 9×9 it has %3 laps, and here is one of them.</source>
        <translation>5×5 では、この対局の石は %1 個で、グレイコードの %2 個を上回ります。9×9 では %3 周あり、これはその一つです。</translation>
    </message>
    <message>
        <source>On 19×19 it passes 10⁷⁷ stones. The Constructions page opens any lap of it.</source>
        <translation>19×19 では石が 10⁷⁷ 個を超えます。「構成法」のページで、そのどの周でも開けます。</translation>
    </message>
    <message>
        <source>Quarters</source>
        <translation>四分の一ずつ</translation>
    </message>
    <message>
        <source>A game within the game</source>
        <translation>対局の中の対局</translation>
    </message>
    <message>
        <source>While one half is frozen, the other has time to spare. So before it is set up again, its two **quarters** play a whole game of the same kind, with a control of their own.</source>
        <translation>一方の半分が凍結されている間、もう一方には時間が余っています。そこで並べ直す前に、その二つの**四分の一**が、専用の制御点を使って同じ種類の対局をまるごと一局打ちます。</translation>
    </message>
    <message>
        <source>Here the top half stands still, and the two bottom quarters take turns. The board is now an odometer with two wheels: the frozen half is the slow one, and the frozen quarter the quick one.</source>
        <translation>ここでは上半分が止まったまま、下の二つの四分の一が交代で動きます。盤はいまや二つの数字車をもつ走行距離計です。凍結された半分が遅い車、凍結された四分の一が速い車です。</translation>
    </message>
    <message>
        <source>More than a googol</source>
        <translation>グーゴルを超えて</translation>
    </message>
    <message>
        <source>The two counts multiply. 9×9 has %1 laps, and 19×19 has over 10¹⁰⁶, with more than 10¹⁰⁸ stones.</source>
        <translation>二つの数は掛け合わされます。9×9 では %1 周、19×19 では 10¹⁰⁶ 周を超え、石は 10¹⁰⁸ 個より多くなります。</translation>
    </message>
    <message>
        <source>Here an inner game ends. The bottom half is cleared and frozen in its next position, and the quarters of the top begin. Walraet and Tromp sketch a third level, near 10¹¹⁷. The bound of 2 × 10¹⁷⁰ is still far off.</source>
        <translation>ここで内側の対局が一つ終わります。下半分は空けられて次の局面で凍結され、上半分の四分の一どうしが打ち始めます。Walraet と Tromp は 10¹¹⁷ ほどになる三段目の概略も示しています。上界の 2 × 10¹⁷⁰ はまだはるか先です。</translation>
    </message>
    <message>
        <source>The 2×2 board</source>
        <translation>2×2 の盤</translation>
    </message>
    <message>
        <source>Four points</source>
        <translation>四つの点</translation>
    </message>
    <message>
        <source>Of the 81 ways to fill four points, %1 are legal. Can one game visit them all?</source>
        <translation>四点の埋め方 81 通りのうち、合法なのは %1 通りです。一局ですべてを通れるでしょうか。</translation>
    </message>
    <message>
        <source>No. The longest has %1 stones, and so 49 positions with the empty board. This is one of the %2 games of that length.</source>
        <translation>通れません。最長の対局は石 %1 個で、空の盤を含めて 49 局面です。これは、その長さの %2 局のうちの一つです。</translation>
    </message>
    <message>
        <source>Two bottlenecks</source>
        <translation>二つの隘路</translation>
    </message>
    <message>
        <source>Twelve positions have one stone of each colour, like this one. Each can be entered only from a position with a single stone, and there are just eight of those. So at least four are missed.</source>
        <translation>このように黒白一子ずつの局面は十二あります。どれも石が一つの局面からしか入れず、それは八つしかありません。したがって少なくとも四つは通れません。</translation>
    </message>
    <message>
        <source>Likewise the 20 positions with three stones of mixed colours, or a diagonal pair of one colour, lead on to only 16. Such counts cut the search down until it can be finished.</source>
        <translation>同様に、色の混じった三子か、同色の対角の二子からなる 20 局面の行き先は 16 しかありません。こうした数え上げで、探索を終えられる大きさまで減らせます。</translation>
    </message>
    <message>
        <source>Go on from here for 16 more stones. The left button plays Black, and the right White.</source>
        <translation>ここからさらに 16 個打ってください。左ボタンが黒、右ボタンが白です。</translation>
    </message>
    <message>
        <source>Other graphs</source>
        <translation>ほかのグラフ</translation>
    </message>
    <message>
        <source>Totally Connected Go</source>
        <translation>完全連結碁</translation>
    </message>
    <message>
        <source>Let every point touch every other. Then each empty point is a liberty of every chain, so nothing is captured until the board is full, and the last stone captures all of the other colour.</source>
        <translation>どの点もほかのすべての点に接するとします。すると空点はすべての連の呼吸点になるので、盤が埋まるまで何も取られず、最後の石が相手の色をすべて取ります。</translation>
    </message>
    <message>
        <source>Black to play and capture.</source>
        <translation>黒番です。石を取ってください。</translation>
    </message>
    <message>
        <source>Its bound</source>
        <translation>その上界</translation>
    </message>
    <message>
        <source>Every capture leaves a position of one colour. There are 2 × (2ᴺ − 2) of those, with N / 2 empty points on average, and all the empty points are filled before the next capture. So a game has at most N × (2ᴺ − 2) stones.</source>
        <translation>取りの後には必ず一色の局面が残ります。それは 2 × (2ᴺ − 2) 通りあり、空点は平均 N / 2 個で、次の取りまでにすべて埋まります。したがって一局の石は最大 N × (2ᴺ − 2) 個です。</translation>
    </message>
    <message>
        <source>The bound is met: three points give %1 stones, and five give %2.</source>
        <translation>この上界は達成されます。三点では %1 個、五点では %2 個です。</translation>
    </message>
    <message>
        <source>How many stones on four points?</source>
        <translation>四点では石は何個でしょうか？</translation>
    </message>
    <message>
        <source>Totally Disconnected Go</source>
        <translation>完全非連結碁</translation>
    </message>
    <message>
        <source>At the other extreme no point touches any other. A stone would have no liberty and could capture nothing.</source>
        <translation>反対の極端では、どの点もほかの点に接しません。石には呼吸点がなく、何も取れません。</translation>
    </message>
    <message>
        <source>Find a point where neither player may play.</source>
        <translation>どちらも打てない点を見つけてください。</translation>
    </message>
    <message>
        <source>Any would have done. No stone can ever be played, and the only game is two passes.</source>
        <translation>どの点でも正解です。石は一つも打てず、唯一の対局はパス二回です。</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>いくつあるか</translation>
    </message>
    <message>
        <source>The share of legal positions</source>
        <translation>合法局面の割合</translation>
    </message>
    <message>
        <source>Each point is empty, black or white, so N points have 3ᴺ arrangements. One is legal if every chain has a liberty. On a large board some chain nearly always lacks one:</source>
        <translation>各点は空、黒、白のいずれかなので、N 点の配置は 3ᴺ 通りです。すべての連に呼吸点があれば合法です。大きな盤では、ほぼ必ずどれかの連に呼吸点がありません。</translation>
    </message>
    <message>
        <source>2×2: %1 positions, or %2%</source>
        <translation>2×2：%1 局面、%2%</translation>
    </message>
    <message>
        <source>3×3: %1, or %2%</source>
        <translation>3×3：%1 局面、%2%</translation>
    </message>
    <message>
        <source>5×5: %1, or %2%</source>
        <translation>5×5：%1 局面、%2%</translation>
    </message>
    <message>
        <source>19×19: about 2.08 × 10¹⁷⁰, or 1.2%, as computed by John Tromp</source>
        <translation>19×19：約 2.08 × 10¹⁷⁰ 局面、1.2%（John Tromp の計算）</translation>
    </message>
    <message>
        <source>No game can have more stones than there are legal positions.</source>
        <translation>どの対局でも、石の数が合法局面数を超えることはありません。</translation>
    </message>
    <message>
        <source>How many of the 9 arrangements on two points are legal?</source>
        <translation>二点の配置 9 通りのうち、合法なのはいくつでしょうか？</translation>
    </message>
    <message>
        <source>The empty board, and the four with one stone.</source>
        <translation>空の盤と、石が一つの四通りです。</translation>
    </message>
    <message>
        <source>Almost every game is enormous</source>
        <translation>ほとんどの対局は途方もなく長い</translation>
    </message>
    <message>
        <source>Two points allow %1 games, and three %2. For 2×2, Tromp and Farnebäck counted 386,356,909,593.</source>
        <translation>二点では %1 通り、三点では %2 通りの対局があります。2×2 では、Tromp と Farnebäck が 386,356,909,593 通りと数えました。</translation>
    </message>
    <message>
        <source>On 19×19, each of the 2¹⁵⁴ times that a comb is filled, its stones may come in any order. That alone makes more than 10 to the power 10⁴⁸ games.</source>
        <translation>19×19 では櫛を 2¹⁵⁴ 回埋め、そのたびに石の順序は自由です。これだけで 10 の 10⁴⁸ 乗を超える対局ができます。</translation>
    </message>
    <message>
        <source>A move has at most 362 choices, so the games of up to 10⁴⁷ moves number fewer than 10 to the power 3 × 10⁴⁷. That is no share at all. Pick a game at random from all that the rules allow, and it is all but certain to be longer.</source>
        <translation>一手の選択肢は最大 362 なので、10⁴⁷ 手までの対局は 10 の 3 × 10⁴⁷ 乗より少なく、割合は無に等しいものです。ルールが許すすべての対局から無作為に一つ選べば、ほぼ確実にそれより長くなります。</translation>
    </message>
    <message>
        <source>NoGo and its regions</source>
        <translation>NoGo とその領域</translation>
    </message>
    <message>
        <source>The one rule</source>
        <translation>ただ一つのルール</translation>
    </message>
    <message>
        <source>Nothing may be captured</source>
        <translation>何も取ってはいけない</translation>
    </message>
    <message>
        <source>In NoGo the players take turns to place a stone, and **every chain must keep a liberty**, yours and the opponent's alike. So there is no capture and no suicide, and stones never leave the board. Whoever cannot move loses.</source>
        <translation>NoGo では交互に石を置き、自分のも相手のも、**すべての連が呼吸点を保たなければなりません**。取りも自殺手もなく、石が盤を離れることはありません。打てなくなった側が負けます。</translation>
    </message>
    <message>
        <source>In Go that would be a capture. In NoGo, to threaten a chain is to lose a point to play on.</source>
        <translation>囲碁ならそれは取りです。NoGo では、連をアタリにすると打てる点を一つ失います。</translation>
    </message>
    <message>
        <source>A first game</source>
        <translation>最初の一局</translation>
    </message>
    <message>
        <source>A point that is forbidden once stays forbidden. The art is to spoil points for the opponent, and to keep them for yourself.</source>
        <translation>一度打てなくなった点は、ずっと打てません。相手の打てる点をつぶし、自分の点を残すのがこつです。</translation>
    </message>
    <message>
        <source>White may play at neither end. Black could still fill one of them.</source>
        <translation>白はどちらの端にも打てません。黒はまだ一方を埋められます。</translation>
    </message>
    <message>
        <source>Points for one player</source>
        <translation>一方だけの点</translation>
    </message>
    <message>
        <source>Yours, theirs, nobody's</source>
        <translation>自分の点、相手の点、誰のでもない点</translation>
    </message>
    <message>
        <source>A point inside your own stones is suicide for the opponent, so it is yours alone. So is the last liberty of your own chain, if a stone there finds another.</source>
        <translation>自分の石に囲まれた点は、相手には自殺手なので自分だけのものです。自分の連の最後の呼吸点も、そこに打って別の呼吸点が得られるなら同じです。</translation>
    </message>
    <message>
        <source>The diamonds mark the points that only one colour may play. They are moves in store.</source>
        <translation>ひし形は、一方の色だけが打てる点を示します。これが手の蓄えです。</translation>
    </message>
    <message>
        <source>A1 and C1 are both Black's alone. How many moves can Black really make there?</source>
        <translation>A1 と C1 はどちらも黒だけの点です。黒はそこで実際に何手打てるでしょうか？</translation>
    </message>
    <message>
        <source>The chain must keep one of its two liberties.</source>
        <translation>連は二つの呼吸点の一つを残さなければなりません。</translation>
    </message>
    <message>
        <source>Dead squares</source>
        <translation>死点</translation>
    </message>
    <message>
        <source>A point where neither may play is a **dead square**. It stays empty for good, so every chain that touches it is safe for the rest of the game.</source>
        <translation>どちらも打てない点を**死点**といいます。最後まで空いたままなので、それに接する連は終局まで安全です。</translation>
    </message>
    <message>
        <source>Find the dead square.</source>
        <translation>死点を見つけてください。</translation>
    </message>
    <message>
        <source>Reading a value</source>
        <translation>値の読み方</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>ゼロ</translation>
    </message>
    <message>
        <source>Every position has a **value**, which says who wins it and how it behaves beside others. Values are from Black's side.</source>
        <translation>どの局面にも**値**があり、誰が勝つか、ほかの局面と並べたときにどう振る舞うかを表します。値は黒の側から見たものです。</translation>
    </message>
    <message>
        <source>The value 0 means that whoever starts loses. Four points in a row are %1: the second player always has an answer.</source>
        <translation>値 0 は、先に打つ側が負けることを意味します。一列の四点は %1 で、後手には必ず応手があります。</translation>
    </message>
    <message>
        <source>Black has started. You are White: win.</source>
        <translation>黒が先に打ちました。あなたは白です。勝ってください。</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>スター</translation>
    </message>
    <message>
        <source>Two points hold exactly one move, for whoever takes it. That value is %1, **star**, and the first player wins it.</source>
        <translation>二点にはちょうど一手があり、先に打った側のものです。この値が %1、**スター**で、先手が勝ちます。</translation>
    </message>
    <message>
        <source>What are two such strips worth together?</source>
        <translation>この一列盤二つを合わせた値はいくつでしょうか？</translation>
    </message>
    <message>
        <source>One each, and the first player is out of moves.</source>
        <translation>一手ずつ打つと、先手の手がなくなります。</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数</translation>
    </message>
    <message>
        <source>A whole number counts spare moves: positive for Black, and negative for White. They add as numbers do.</source>
        <translation>整数は余り手数を表し、正なら黒、負なら白のものです。普通の数と同じように足せます。</translation>
    </message>
    <message>
        <source>What is this board worth?</source>
        <translation>この盤の値はいくつでしょうか？</translation>
    </message>
    <message>
        <source>Black wins, whoever starts.</source>
        <translation>どちらが先でも黒の勝ちです。</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>On three points, Black's best move leaves 1 and White's leaves −1. That is written %1, or %2, with Black's options before the bar and White's after it.</source>
        <translation>三点では、黒の最善手は 1 を、白の最善手は −1 を残します。これを %1 または %2 と書きます。縦線の前が黒の選択肢、後が白の選択肢です。</translation>
    </message>
    <message>
        <source>Such a **switch** is urgent. A number can wait, because a move there only spends it.</source>
        <translation>このような**スイッチ**は急ぎの場所です。数は、打っても減るだけなので後回しにできます。</translation>
    </message>
    <message>
        <source>That makes 1 − 1 = 0, with White to move.</source>
        <translation>これで 1 − 1 = 0 になり、白番です。</translation>
    </message>
    <message>
        <source>Strips</source>
        <translation>一列盤</translation>
    </message>
    <message>
        <source>A period of three?</source>
        <translation>周期は三？</translation>
    </message>
    <message>
        <source>Here are the empty strips of one to six points, with their values: %1, %2, %3, and then again %4, %5, %6.</source>
        <translation>一点から六点までの空の一列盤とその値です。%1、%2、%3、そしてまた %4、%5、%6 となります。</translation>
    </message>
    <message>
        <source>It looks like a law, and it says that seven points are 0, a loss for whoever starts.</source>
        <translation>法則のように見えます。それに従えば七点は 0 で、先手の負けです。</translation>
    </message>
    <message>
        <source>It breaks at seven</source>
        <translation>七で崩れる</translation>
    </message>
    <message>
        <source>Seven points are worth %1, and the first player wins.</source>
        <translation>七点の値は %1 で、先手が勝ちます。</translation>
    </message>
    <message>
        <source>You are Black. Break the pattern: play and win.</source>
        <translation>あなたは黒です。法則を破って勝ってください。</translation>
    </message>
    <message>
        <source>Eight points are %1, and soon the values explode: that of 16 points has 5,332 different games inside it.</source>
        <translation>八点は %1 で、値はすぐに爆発的に複雑になります。16 点の値には 5,332 の異なるゲームが含まれます。</translation>
    </message>
    <message>
        <source>Three by three</source>
        <translation>三路盤</translation>
    </message>
    <message>
        <source>Every first move wins</source>
        <translation>初手はどこでも勝ち</translation>
    </message>
    <message>
        <source>The 3×3 board is worth %1, like two points in a row. Corner, side or centre: every first move wins, so you cannot go wrong at the start. Afterwards you can.</source>
        <translation>3×3 の盤の値は、一列の二点と同じ %1 です。隅でも辺でも中央でも初手はすべて勝ちなので、最初は間違えようがありません。その後は間違えることがあります。</translation>
    </message>
    <message>
        <source>A wall that breathes</source>
        <translation>呼吸する壁</translation>
    </message>
    <message>
        <source>Two regions, one chain</source>
        <translation>二つの領域、一つの連</translation>
    </message>
    <message>
        <source>A stone cuts this strip into two **regions**. It is tempting to value each as a small empty board, and add.</source>
        <translation>石一つが、この一列盤を二つの**領域**に分けています。それぞれを小さな空の盤として評価し、足したくなります。</translation>
    </message>
    <message>
        <source>But the stone has a liberty in each. Step on: when Black fills one, the other becomes the last, and White may no longer play there. A move on the left has changed the rules on the right. The chain is **shared**, and it couples the regions.</source>
        <translation>しかし石は両方に呼吸点を持っています。一手進めてください。黒が一方を埋めるともう一方が最後の呼吸点になり、白はそこに打てなくなります。左の手が右のルールを変えたのです。この連は**共有**されていて、領域を結合しています。</translation>
    </message>
    <message>
        <source>See for yourself</source>
        <translation>確かめてみる</translation>
    </message>
    <message>
        <source>This wall had one liberty on the left and two on the right. White has filled one on the right, and Black the one on the left.</source>
        <translation>この壁には左に一つ、右に二つの呼吸点がありました。白が右の一つを、黒が左の一つを埋めました。</translation>
    </message>
    <message>
        <source>Does coupling matter?</source>
        <translation>結合は影響するか</translation>
    </message>
    <message>
        <source>It may cancel</source>
        <translation>打ち消し合うことも</translation>
    </message>
    <message>
        <source>Each region here is two points, worth %1 as an empty board, and the two stars add to %2. The whole is %3 too.</source>
        <translation>ここでは各領域が二点で、空の盤としての値は %1、二つのスターの和は %2 です。全体も %3 です。</translation>
    </message>
    <message>
        <source>The chain is shared, but its effect cancels.</source>
        <translation>連は共有されていますが、その効果は打ち消し合います。</translation>
    </message>
    <message>
        <source>It may matter</source>
        <translation>影響することも</translation>
    </message>
    <message>
        <source>Move the stone one point. As empty boards the regions are 0 and %1, which add to %2: a win for whoever starts.</source>
        <translation>石を一点ずらします。空の盤として見ると領域は 0 と %1 で、和は %2、先手の勝ちです。</translation>
    </message>
    <message>
        <source>But the whole is %1, and White loses even moving first. The coupling matters.</source>
        <translation>ところが全体は %1 で、白は先に打っても負けます。結合が影響しています。</translation>
    </message>
    <message>
        <source>The criterion</source>
        <translation>判定条件</translation>
    </message>
    <message>
        <source>No shared chain</source>
        <translation>共有された連なし</translation>
    </message>
    <message>
        <source>Regions can reach each other only through the liberties of a chain. So **if no chain has liberties in two regions, they add**. Symmetry and the look of the wall are beside the point.</source>
        <translation>領域どうしは、連の呼吸点を通じてしか影響し合えません。したがって、**二つの領域に呼吸点を持つ連がなければ、領域は加法的です**。対称性や壁の見た目は関係ありません。</translation>
    </message>
    <message>
        <source>One caution: each region must be taken **walled**, with the chains that touch it. Here the walled regions add up to the whole, %1. As **bare**, empty boards they add to %2, which is wrong.</source>
        <translation>注意が一つあります。各領域は、接する連とともに**壁付き**で取り出す必要があります。ここでは壁付き領域の和が全体の %1 に一致します。**裸**の空の盤として足すと %2 になり、誤りです。</translation>
    </message>
    <message>
        <source>Slack ties</source>
        <translation>緩い結び付き</translation>
    </message>
    <message>
        <source>A shared chain that touches a dead square can never run out of liberties. Its tie is slack, and no move reaches across it.</source>
        <translation>死点に接する共有された連は、呼吸点がなくなることがありません。その結び付きは緩く、どの手も向こう側には及びません。</translation>
    </message>
    <message>
        <source>Even so, cutting the board takes that dead liberty away. Each walled region alone is 0, but the whole is not.</source>
        <translation>それでも、盤を切るとその死点の呼吸点が失われます。壁付き領域はそれぞれ単独では 0 ですが、全体は違います。</translation>
    </message>
    <message>
        <source>What is the whole worth?</source>
        <translation>全体の値はいくつでしょうか？</translation>
    </message>
    <message>
        <source>Black may fill A1, because the chain keeps C1 for ever.</source>
        <translation>連には C1 がずっと残るので、黒は A1 を埋められます。</translation>
    </message>
    <message>
        <source>Thickness and colour</source>
        <translation>厚さと色</translation>
    </message>
    <message>
        <source>A thick wall</source>
        <translation>厚い壁</translation>
    </message>
    <message>
        <source>Does a thicker wall keep the regions apart? No. A chain is one thing, however many stones it has, and only its liberties count. This strip is worth %1, exactly as with a wall of one stone.</source>
        <translation>壁を厚くすれば領域は切り離されるでしょうか。いいえ。連は石がいくつあっても一つのもので、重要なのは呼吸点だけです。この一列盤の値は %1 で、壁が一子の場合とまったく同じです。</translation>
    </message>
    <message>
        <source>Two colours</source>
        <translation>二色</translation>
    </message>
    <message>
        <source>What insulates a strip is a change of colour. Black's chain breathes on the left and White's on the right, so nothing is shared, and the regions are independent.</source>
        <translation>一列盤を遮断するのは色の変化です。黒の連は左で、白の連は右で呼吸するので、何も共有されず、領域は独立です。</translation>
    </message>
    <message>
        <source>Each side, with its wall, is worth a star. What is the whole?</source>
        <translation>それぞれの側は、壁を含めてスターの値です。全体はいくつでしょうか？</translation>
    </message>
    <message>
        <source>Two rows</source>
        <translation>二行</translation>
    </message>
    <message>
        <source>On two rows, a wall of two colours can lie across the board so that each chain touches both sides. Both are shared, and the coupling matters: the whole is %1, but the walled regions do not add up to that.</source>
        <translation>二行の盤では、どちらの連も両側に接するように二色の壁を置けます。両方が共有され、結合が影響します。全体は %1 ですが、壁付き領域の和はそうなりません。</translation>
    </message>
    <message>
        <source>Local rules</source>
        <translation>局所的なルール</translation>
    </message>
    <message>
        <source>Col</source>
        <translation>Col</translation>
    </message>
    <message>
        <source>NoGo's rule is global: whether you may play here can depend on a liberty far away. Three older games on the same board look only one step.</source>
        <translation>NoGo のルールは大域的で、ここに打てるかどうかが遠くの呼吸点で決まることがあります。同じ盤で遊ぶ三つの古いゲームは、隣の点しか見ません。</translation>
    </message>
    <message>
        <source>In **Col**, a stone may not touch its own colour. A wall tells its neighbours all that there is to know, so walled regions always add.</source>
        <translation>**Col** では、石は同じ色に接してはいけません。壁は隣の点に必要な情報をすべて伝えるので、壁付き領域は常に加法的です。</translation>
    </message>
    <message>
        <source>You are White. Play and win.</source>
        <translation>あなたは白です。打って勝ってください。</translation>
    </message>
    <message>
        <source>Snort</source>
        <translation>Snort</translation>
    </message>
    <message>
        <source>In **Snort**, a stone may not touch the other colour. Every stone reserves its neighbours, so it pays to move early. Here too the walled regions always add.</source>
        <translation>**Snort** では、石は異なる色に接してはいけません。どの石も隣の点を確保するので、早く打つと得です。ここでも壁付き領域は常に加法的です。</translation>
    </message>
    <message>
        <source>Cram</source>
        <translation>Cram</translation>
    </message>
    <message>
        <source>In **Cram**, either player covers two neighbouring empty points. Colour means nothing, so covered points simply cut the board apart. Two points are %1, and four in a row %2, which offers a move to 0 and a move to star.</source>
        <translation>**Cram** では、どちらも隣り合う二つの空点を覆います。色に意味はなく、覆われた点は盤を切り分けるだけです。二点は %1、一列の四点は %2 で、0 への手とスターへの手があります。</translation>
    </message>
    <message>
        <source>The two stars cancel.</source>
        <translation>二つのスターは打ち消し合います。</translation>
    </message>
    <message>
        <source>Adding parts</source>
        <translation>独立部分を足す</translation>
    </message>
    <message>
        <source>A whole board</source>
        <translation>盤全体</translation>
    </message>
    <message>
        <source>Late in a game, dead squares make most chains safe, and the board falls into **parts** that no move elsewhere can affect. Parts always add.</source>
        <translation>対局の終盤には、死点によってほとんどの連が安全になり、盤はほかの場所の手に影響されない**独立部分**に分かれます。独立部分は常に加法的です。</translation>
    </message>
    <message>
        <source>These are worth 0, %1, %2 and %3, which come to %4. No search of the whole board is needed.</source>
        <translation>これらの値は 0、%1、%2、%3 で、合計は %4 です。盤全体を探索する必要はありません。</translation>
    </message>
    <message>
        <source>Black to play and win. Look for the part where a move gains most.</source>
        <translation>黒先で勝ってください。一手の得が最も大きい部分を探しましょう。</translation>
    </message>
    <message>
        <source>To the last move</source>
        <translation>最後の一手まで</translation>
    </message>
    <message>
        <source>Now play it out. Take the hottest part, answer in a part worth 0 when the opponent starts there, and keep your numbers for last.</source>
        <translation>では最後まで打ちましょう。最も熱い部分を取り、値が 0 の部分に相手が先に打ったらそこで応じ、自分の数は最後まで残します。</translation>
    </message>
    <message>
        <source>This time you are White. Play and win.</source>
        <translation>今度はあなたが白です。打って勝ってください。</translation>
    </message>
    <message>
        <source>A real game</source>
        <translation>実戦</translation>
    </message>
    <message>
        <source>How Go players build</source>
        <translation>囲碁の地の作り方</translation>
    </message>
    <message>
        <source>GNU Go played this game of ordinary Go against itself. Step through it: the players draw one border, and neither plays inside the other&apos;s ground.</source>
        <translation>これは GNU Go が自分自身と打った通常の囲碁です。一手ずつ見てください。境界を一本引くだけで、どちらも相手の地の中には打ちません。</translation>
    </message>
    <message>
        <source>In thirty such games, 43 of every 100 points of territory touched no stone of their owner. Ten points were worth about four and a half moves.</source>
        <translation>このような三十局では、地 100 目のうち 43 目が自分の石に接していませんでした。十目の値はおよそ四手半でした。</translation>
    </message>
    <message>
        <source>How no-pass players build</source>
        <translation>パスなし碁の地の作り方</translation>
    </message>
    <message>
        <source>Our engine played this game of no-pass Go against itself. It invades before the borders close, with stones that die: each gains a move, and each answer narrows the territory.</source>
        <translation>これは私たちのエンジンが自分自身と打ったパスなし碁です。境界が閉じる前に、死ぬ石で打ち込みます。一子ごとに一手を稼ぎ、応手のたびに地は細くなります。</translation>
    </message>
    <message>
        <source>In thirty such games it invaded about eight times a game, and GNU Go less than once. Only 27 of every 100 points lay away from their wall, and ten points were worth about five and a half moves.</source>
        <translation>このような三十局で、打ち込みは一局あたり約八回あり、GNU Go は一回未満でした。壁から離れた点は 100 目のうち 27 目だけで、十目の値はおよそ五手半でした。</translation>
    </message>
    <message>
        <source>Find the dead stone</source>
        <translation>死に石を見つける</translation>
    </message>
    <message>
        <source>Here is another finished game of Go. Before you count it, decide which stones are dead. A dead stone stays on the board, as part of the eye that it lies in.</source>
        <translation>別の終局した囲碁です。計算の前に、どれが死に石かを決めます。死に石は盤上に残り、置かれている眼の一部になります。</translation>
    </message>
    <message>
        <source>One stone is dead. Type its point.</source>
        <translation>死に石が一つあります。その位置を入力してください。</translation>
    </message>
    <message>
        <source>Count it</source>
        <translation>計算する</translation>
    </message>
    <message>
        <source>Black leads by %1 in area. But a wide territory is worth less than half its points, since the opponent spends moves there too.</source>
        <translation>面積では黒が %1 リードしています。しかし広い地は、相手もそこで手を使えるので、目数の半分未満の値しかありません。</translation>
    </message>
    <message>
        <source>Black&apos;s territory has 26 points, and White&apos;s has 16. Each side has one group, so the taxes cancel.</source>
        <translation>黒の地は 26 目、白の地は 16 目です。どちらも一団なので、切り賃は相殺されます。</translation>
    </message>
    <message>
        <source>By about how many moves does Black lead?</source>
        <translation>黒はおよそ何手リードしていますか？</translation>
    </message>
    <message>
        <source>The engine estimates four. The next page shows its figures.</source>
        <translation>エンジンの推定は四手です。次のページにその数値を示します。</translation>
    </message>
    <message>
        <source>Win the ending</source>
        <translation>終盤を勝ち切る</translation>
    </message>
    <message>
        <source>Now play it out. Cut your own territory into single points, and keep White from doing the same. Play inside White&apos;s eyes for as long as you can, and fill your own last.</source>
        <translation>では最後まで打ってみましょう。自分の地を一目ずつに区切り、白には同じことをさせないでください。できるだけ白の眼の中に打ち、自分の眼は最後に埋めます。</translation>
    </message>
    <message>
        <source>You are Black. Win against the engine.</source>
        <translation>あなたは黒番です。エンジンに勝ってください。</translation>
    </message>
    <message>
        <source>The relatives of no-pass Go</source>
        <translation>パスなし碁の仲間</translation>
    </message>
    <message>
        <source>Suicide</source>
        <translation>自殺手</translation>
    </message>
    <message>
        <source>An eye that never runs dry</source>
        <translation>尽きることのない眼</translation>
    </message>
    <message>
        <source>Some rules let a player take the last liberty of two or more of their own stones, which then leave the board.</source>
        <translation>ルールによっては、自分の二子以上の石の最後の呼吸点を詰めることができ、その石は盤から取り除かれます。</translation>
    </message>
    <message>
        <source>Step through what that does to a two-point eye. White fills one point, then the other, and the eye is empty again: White has made two moves for nothing. Black can stop this at any time by playing there, and keeps one point.</source>
        <translation>二目の眼がどうなるか、手順を進めてみましょう。白が一点、続いてもう一点を埋めると、眼はまた空になります。白はただで二手を打てたのです。黒はいつでもそこに打ってこれを止め、一点を残せます。</translation>
    </message>
    <message>
        <source>Without suicide this eye is worth %1. With it, the eye is worth just more than 1.</source>
        <translation>自殺手がなければこの眼の値は %1 です。あれば、1 よりほんの少し大きいだけです。</translation>
    </message>
    <message>
        <source>The value is a number plus over. Type it, as in 5 + over.</source>
        <translation>値は、ある数に over を足したものです。5 + over のように入力してください。</translation>
    </message>
    <message>
        <source>In **over** the owner may move to 0, and the invader may pass for ever.</source>
        <translation>**over** では、持ち主は 0 へ動け、侵入する側はいつまでもパスできます。</translation>
    </message>
    <message>
        <source>How small is over?</source>
        <translation>over はどれほど小さいか</translation>
    </message>
    <message>
        <source>Over lies above 0, and above every multiple of up. Yet it is below every positive number.</source>
        <translation>over は 0 より大きく、アップの何倍よりも大きい値です。それでも、どんな正の数よりも小さいのです。</translation>
    </message>
    <message>
        <source>It swallows what is infinitesimal, and even itself: over + over is over. Its negative is **under**.</source>
        <translation>over は無限小を飲み込み、自分自身さえ飲み込みます。over + over は over です。符号を変えたものが **under** です。</translation>
    </message>
    <message>
        <source>What are Black&apos;s two eyes worth together?</source>
        <translation>黒の二つの眼は合わせていくつでしょうか？</translation>
    </message>
    <message>
        <source>Without suicide they make %1, so Black has lost almost a whole move.</source>
        <translation>自殺手がなければ合わせて %1 なので、黒はほぼ一手を失ったことになります。</translation>
    </message>
    <message>
        <source>The winner changes</source>
        <translation>勝者が変わる</translation>
    </message>
    <message>
        <source>Without suicide the count of this board is %1, and Black loses moving first.</source>
        <translation>自殺手がなければこの盤の計算は %1 で、黒は先に打つと負けです。</translation>
    </message>
    <message>
        <source>With suicide White&apos;s two eyes are worth less, and Black wins.</source>
        <translation>自殺手があると白の二つの眼の値が下がり、黒が勝ちます。</translation>
    </message>
    <message>
        <source>Prisoner return</source>
        <translation>アゲハマ返し</translation>
    </message>
    <message>
        <source>A prisoner is a move</source>
        <translation>アゲハマは一手</translation>
    </message>
    <message>
        <source>Now a captor keeps the stones, and may hand one back in place of a move. Each bowl is a store of moves, like an eye.</source>
        <translation>今度は、取った側が石を持っておき、着手の代わりに一つ返せます。アゲハマは眼と同じく手の蓄えです。</translation>
    </message>
    <message>
        <source>Both groups have just two eyes, and Black holds one prisoner.</source>
        <translation>どちらの一団も二眼だけで、黒はアゲハマを一つ持っています。</translation>
    </message>
    <message>
        <source>A **komi** is simply prisoners that White holds at the start.</source>
        <translation>**コミ**とは、白が最初に持っているアゲハマのことです。</translation>
    </message>
    <message>
        <source>Invading gains nothing</source>
        <translation>打ち込んでも得はない</translation>
    </message>
    <message>
        <source>Under the plain rules Black wins here, by spending a move inside White&apos;s larger eye.</source>
        <translation>通常のルールなら、黒は白の大きいほうの眼の中で一手を使って勝ちます。</translation>
    </message>
    <message>
        <source>Step through the same try with prisoner return. The stone gains a move, but White captures it, and hands it back. Now Black loses.</source>
        <translation>アゲハマ返しありで同じ手順を進めてみましょう。その石は一手を稼ぎますが、白が取って返します。今度は黒の負けです。</translation>
    </message>
    <message>
        <source>So what is a two-point eye worth now?</source>
        <translation>では、二目の眼の値はいくつでしょうか？</translation>
    </message>
    <message>
        <source>No shape is better than another, and nobody has a reason to fill an eye early, or to invade one.</source>
        <translation>形による優劣はなくなり、眼を早く埋める理由も、打ち込む理由もなくなります。</translation>
    </message>
    <message>
        <source>Territory, less the tax</source>
        <translation>地から切り賃を引く</translation>
    </message>
    <message>
        <source>Every eye is now worth its points, and one more for each dead stone in it. That is territory as Go players count it.</source>
        <translation>どの眼の値も、その点の数に死に石の数を足したものになります。囲碁で数える地と同じです。</translation>
    </message>
    <message>
        <source>One thing remains of no-pass Go: a group must keep two eyes. Here territory is level, at %1, but White has two groups.</source>
        <translation>パスなし碁の名残が一つあります。一団は二眼を残さなければなりません。ここでは地の差は %1 ですが、白は二つの一団に分かれています。</translation>
    </message>
    <message>
        <source>What is the count, for Black?</source>
        <translation>黒から見た計算はいくつでしょうか？</translation>
    </message>
    <message>
        <source>Join two sides</source>
        <translation>二辺をつなぐ</translation>
    </message>
    <message>
        <source>**Gonnect**, by João Pedro Neto, is Go without passing or suicide. One chain that joins two opposite sides wins, in either direction. So does leaving the opponent no move.</source>
        <translation>João Pedro Neto の **Gonnect** は、パスも自殺手もない囲碁です。縦でも横でも、向かい合う二辺を一つの連でつなげば勝ちです。相手の打つ手をなくしても勝ちです。</translation>
    </message>
    <message>
        <source>On this board the first player wins, but a first stone in the corner loses.</source>
        <translation>この盤では先手が勝ちますが、初手を隅に打つと負けです。</translation>
    </message>
    <message>
        <source>You are Black. Win the game.</source>
        <translation>あなたは黒です。対局に勝ってください。</translation>
    </message>
    <message>
        <source>To make a game fair, the **swap rule** lets White take over Black&apos;s first stone.</source>
        <translation>対局を公平にするため、**スワップルール**では白が黒の初手を自分の石にできます。</translation>
    </message>
    <message>
        <source>A deadlock</source>
        <translation>膠着</translation>
    </message>
    <message>
        <source>Neto and Cameron Browne gave this position. Four groups are alive, and each player&apos;s stones block the other&apos;s in both directions. Nobody will ever connect.</source>
        <translation>Neto と Cameron Browne が示した局面です。四つの一団が生きていて、互いの石が縦にも横にも相手をふさいでいます。どちらも決してつながりません。</translation>
    </message>
    <message>
        <source>So eye filling decides, and the count of no-pass Go applies.</source>
        <translation>そのため眼の埋め合いで決まり、パスなし碁の計算が使えます。</translation>
    </message>
    <message>
        <source>So Black loses moving first, and White loses too.</source>
        <translation>つまり黒は先に打てば負け、白も先に打てば負けです。</translation>
    </message>
    <message>
        <source>Win the deadlock</source>
        <translation>膠着を勝つ</translation>
    </message>
    <message>
        <source>Both connections are blocked again, and the count is %1.</source>
        <translation>ここでもどちらの連絡もふさがれていて、計算は %1 です。</translation>
    </message>
    <message>
        <source>Endless play</source>
        <translation>終わらない手順</translation>
    </message>
    <message>
        <source>Gonnect forbids only taking a ko back at once. With two kos play can go round for ever, and we call that a draw.</source>
        <translation>Gonnect が禁じるのは、コウをすぐに取り返すことだけです。コウが二つあれば手順はいつまでも巡り、これを引き分けとします。</translation>
    </message>
    <message>
        <source>Here Black draws moving first.</source>
        <translation>ここでは黒が先に打つと引き分けです。</translation>
    </message>
    <message>
        <source>Black to play. Keep the game going with a capture.</source>
        <translation>黒番です。石を取って対局を続けてください。</translation>
    </message>
    <message>
        <source>Red stones capture</source>
        <translation>赤石で取る</translation>
    </message>
    <message>
        <source>In **Redstone**, by Mark Steere, a stone of your own may never leave a chain without a liberty. For that you play a **red stone**, which belongs to nobody and stays for good.</source>
        <translation>Mark Steere の **Redstone** では、自分の石で連の呼吸点をなくすことはできません。そのときは、どちらのものでもなく、ずっと残る**赤石**を打ちます。</translation>
    </message>
    <message>
        <source>Each capture uses a point up, so no position comes twice, and there is no ko.</source>
        <translation>石を取るたびに点が一つ使われるので、同じ局面は二度と現れず、コウもありません。</translation>
    </message>
    <message>
        <source>Black to play. Capture a stone.</source>
        <translation>黒番です。石を取ってください。</translation>
    </message>
    <message>
        <source>Take them all</source>
        <translation>すべて取る</translation>
    </message>
    <message>
        <source>You win by removing the enemy&apos;s last stone. Nobody may pass, so a player with nothing better must fill an eye, or put a red stone on the last liberty of their own chain.</source>
        <translation>相手の最後の石を取り除けば勝ちです。パスはできないので、ほかに手がなければ眼を埋めるか、自分の連の最後の呼吸点に赤石を打つしかありません。</translation>
    </message>
    <message>
        <source>Both at once</source>
        <translation>両方同時に</translation>
    </message>
    <message>
        <source>A red stone removes every chain that it leaves without a liberty, of both colours. If the enemy&apos;s last stone goes, you win, even if yours goes too.</source>
        <translation>赤石は、呼吸点がなくなった連を色にかかわらずすべて取り除きます。相手の最後の石がなくなれば、自分の石が一緒になくなっても勝ちです。</translation>
    </message>
    <message>
        <source>Two kos of ordinary Go</source>
        <translation>通常の囲碁の二つのコウ</translation>
    </message>
    <message>
        <source>The Molasses ko</source>
        <translation>糖蜜コウを進める</translation>
    </message>
    <message>
        <source>This is ordinary Go, with passes and positional superko. The shape is our reconstruction from a description in words. The two groups on the right only supply free moves.</source>
        <translation>これはパスと局面に基づく超コウのある通常の囲碁です。この形は、文章による説明から私たちが再現したものです。右の二つの一団は、自由な手を供給するだけです。</translation>
    </message>
    <message>
        <source>Step through it. After Black&apos;s first move, search proves each of the next three forced: any other loses the whole chain.</source>
        <translation>手順を進めてみましょう。黒の初手のあとの三手は、どれも必然だと探索で証明されます。ほかの手では連全体を取られます。</translation>
    </message>
    <message>
        <source>Then Black has one free move. White starts the second half, which is forced in the same way, and the shape is back.</source>
        <translation>そこで黒に自由な一手があります。白が後半を始め、同じように必然の手が続いて、形が元に戻ります。</translation>
    </message>
    <message>
        <source>White now plays K5, and Black C5 again. Where must White answer?</source>
        <translation>続いて白が K5、黒が再び C5 と打ちます。白はどこに応じなければならないでしょうか？</translation>
    </message>
    <message>
        <source>Four moves of the ko stand between every two free ones, so the rest of the game crawls.</source>
        <translation>自由な手と手の間にコウの四手が入るので、残りの対局はのろのろとしか進みません。</translation>
    </message>
    <message>
        <source>Why a pass loses</source>
        <translation>パスが負けになるわけ</translation>
    </message>
    <message>
        <source>This time Black passes in place of the free move, and White goes round again. Black would now need B1, but that brings back the starting position, and superko forbids it.</source>
        <translation>今度は黒が自由な手の代わりにパスし、白がもう一巡します。黒には B1 が必要ですが、それは最初の局面に戻る手で、超コウが禁じています。</translation>
    </message>
    <message>
        <source>Which moves save Black after White&apos;s D4? Type them, or the word none.</source>
        <translation>白の D4 のあと、黒を救う手はどれでしょうか？ その手か、なければ none と入力してください。</translation>
    </message>
    <message>
        <source>So each side must play a stone at every free turn, and whoever runs out of spare eyes loses a group. That is no-pass Go.</source>
        <translation>つまり自由な手番のたびに石を打たねばならず、余分な眼が先に尽きた側が一団を失います。これはパスなし碁です。</translation>
    </message>
    <message>
        <source>The unremovable ko</source>
        <translation>解消できないコウを探す</translation>
    </message>
    <message>
        <source>A ko is **unremovable** if neither side can afford to fill it, or to pass. We searched every board of up to 12 points for such a ko, and found none.</source>
        <translation>どちらもつぐ余裕もパスする余裕もないコウを、**解消できない**コウと呼びます。12 点までのすべての盤を探しましたが、そのようなコウは見つかりませんでした。</translation>
    </message>
    <message>
        <source>The nearest that we found has two kos, and no smaller board has such a pair. Whoever fills a ko loses the whole chain.</source>
        <translation>見つかった中で最も近いのはコウが二つある形で、これより小さい盤にはそのような組はありません。コウをついだ側は連全体を取られます。</translation>
    </message>
    <message>
        <source>Step through it. Once Black has taken one ko and White the other, Black cannot pass either: White takes again, and Black&apos;s answer would bring back the starting position.</source>
        <translation>手順を進めてみましょう。黒が一方のコウを、白がもう一方を取ったあとは、黒はパスもできません。白がまた取ると、黒の応手は最初の局面に戻ってしまうからです。</translation>
    </message>
    <message>
        <source>After Black takes at A3, which move saves White?</source>
        <translation>黒が A3 で取ったあと、白を救う手はどれでしょうか？</translation>
    </message>
    <message>
        <source>As in the Molasses ko, a stone played anywhere else would make the position new. So the game goes to whoever has more of those.</source>
        <translation>糖蜜コウと同じく、ほかの場所に石を打てば局面は新しくなります。そのため、そうした手を多く持つ側が勝ちます。</translation>
    </message>
</context>
</TS>
