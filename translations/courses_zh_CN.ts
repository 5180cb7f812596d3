<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>course</name>
    <message>
        <source>The no-pass endgame</source>
        <translation>无虚着围棋的终局</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>提子</translation>
    </message>
    <message>
        <source>No-pass Go is Go with one change: nobody may pass, and there is no score. The players take turns to put a stone on an empty point, and **whoever has no legal move loses**.</source>
        <translation>无虚着围棋就是做了一处改动的围棋：谁都不能虚着，也不计分。双方轮流在空点上落子，**没有合法着法的一方输**。</translation>
    </message>
    <message>
        <source>Capturing is as you know it. Stones of one colour that touch along the lines form a chain, and the empty points next to it are its liberties. A chain that loses its last liberty leaves the board.</source>
        <translation>提子与你熟悉的一样。沿线相连的同色棋子构成棋串，与它相邻的空点是它的气。失去最后一口气的棋串要从棋盘上拿走。</translation>
    </message>
    <message>
        <source>Black to play. Capture the white stone.</source>
        <translation>黑先。请提掉白子。</translation>
    </message>
    <message>
        <source>No suicide</source>
        <translation>禁止自杀</translation>
    </message>
    <message>
        <source>You may not play a stone that leaves your own chain without a liberty, unless it captures something and so gains one.</source>
        <translation>不能下出使己方棋串没有气的棋子，除非这一手能提子并因此得到气。</translation>
    </message>
    <message>
        <source>Find the point where Black may not play.</source>
        <translation>找出黑方不能下的点。</translation>
    </message>
    <message>
        <source>An empty space that one colour has closed in like this is an **eye**.</source>
        <translation>像这样被一方围住的空处叫做**眼**。</translation>
    </message>
    <message>
        <source>No repetition</source>
        <translation>禁止重复</translation>
    </message>
    <message>
        <source>A move may not bring back any arrangement of stones that the game has had before. This is called **superko**. There are only so many arrangements, so every game ends.</source>
        <translation>任何着法都不得重现本局曾出现过的棋子排列，这叫做**禁全同**。排列只有有限多种，所以每局棋都会结束。</translation>
    </message>
    <message>
        <source>Black has just captured a white stone by playing C3.</source>
        <translation>黑方刚下在 C3，提掉了一颗白子。</translation>
    </message>
    <message>
        <source>Find the point where White may not play now.</source>
        <translation>找出白方现在不能下的点。</translation>
    </message>
    <message>
        <source>The last move wins</source>
        <translation>下最后一手者胜</translation>
    </message>
    <message>
        <source>With no passing, a move is no longer a way to gain something. It is a duty, and you lose when you cannot do it. Try that on a board of three points.</source>
        <translation>不能虚着，落子就不再是获利的手段，而是一种义务，无法履行就输。在三个点的棋盘上试试看。</translation>
    </message>
    <message>
        <source>You are Black. Leave White without a move.</source>
        <translation>你执黑。请让白方无处可下。</translation>
    </message>
    <message>
        <source>White cannot play on either side, since each would be suicide. Black still has moves in store, and White has none.</source>
        <translation>白方两边都不能下，因为都是自杀。黑方还有储备的手数，白方却没有。</translation>
    </message>
    <message>
        <source>Eyes are moves</source>
        <translation>眼就是手数</translation>
    </message>
    <message>
        <source>Two eyes live</source>
        <translation>两眼活棋</translation>
    </message>
    <message>
        <source>A chain with two separate eyes cannot be captured: the opponent would have to fill both at once. Here both sides are alive, and all that is left is eyes.</source>
        <translation>有两只分开的眼的棋串不会被提：对方必须同时填上两只眼才行。这里双方都已活棋，剩下的只有眼。</translation>
    </message>
    <message>
        <source>Neither may play in the other's one-point eyes. So each must fill their own, and each eye is one move, worth %1. But whoever fills one of their last two eyes is captured.</source>
        <translation>谁都不能下进对方的单点眼，所以只能各填各的眼。每只眼是一手，值 %1。但谁填掉最后两只眼之一，谁就会被提。</translation>
    </message>
    <message>
        <source>How many more safe moves does Black have than White?</source>
        <translation>黑方比白方多几手安全的着法？</translation>
    </message>
    <message>
        <source>Black can spare 4 − 2 eyes, and White 3 − 2. The difference is the **count**. A count above 0 means that Black wins, whoever starts.</source>
        <translation>黑方可用 4 − 2 只眼，白方可用 3 − 2 只。两者之差就是**计数**。计数大于 0，则无论谁先都是黑方胜。</translation>
    </message>
    <message>
        <source>Playing it out</source>
        <translation>下到底</translation>
    </message>
    <message>
        <source>Black wins even though moving first uses up a move. Step through the game with the arrow keys.</source>
        <translation>即使先下要用掉一手，黑方仍然获胜。请用方向键逐手查看。</translation>
    </message>
    <message>
        <source>After three moves White has two eyes left and must fill one. A player in that position may as well resign: Black takes the whole group on the next move.</source>
        <translation>三手之后白方只剩两只眼，必须填掉一只。到这一步不妨认输：黑方下一手就会提掉整块棋。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Now White has as many eyes as Black had, and it is White's move.</source>
        <translation>现在白方的眼和刚才的黑方一样多，轮到白方。</translation>
    </message>
    <message>
        <source>You are White. Fill eyes until Black has no safe move.</source>
        <translation>你执白。请填眼，直到黑方没有安全的着法。</translation>
    </message>
    <message>
        <source>The group tax</source>
        <translation>还棋头</translation>
    </message>
    <message>
        <source>Every group pays two</source>
        <translation>每块棋付出两手</translation>
    </message>
    <message>
        <source>Each side has four points of territory here, and in ordinary Go under Japanese scoring the game would be a draw.</source>
        <translation>这里双方各有四目地，按日本规则计算，普通围棋会是和棋。</translation>
    </message>
    <message>
        <source>But every group has to keep two eyes for ever. Those are two moves that it can never use: the **group tax**. White's stones form two groups, and Black's only one.</source>
        <translation>但每块棋都必须永远保留两只眼，这是它永远用不上的两手，即**还棋头**。白子分成两块，黑子只有一块。</translation>
    </message>
    <message>
        <source>What is the count?</source>
        <translation>计数是多少？</translation>
    </message>
    <message>
        <source>Black has 4 − 2 moves. Each white group has 2 − 2. To connect your groups, and to cut the opponent's, is worth two moves.</source>
        <translation>黑方有 4 − 2 手，每块白棋有 2 − 2 手。连接己方的棋块或切断对方的棋块，价值两手。</translation>
    </message>
    <message>
        <source>Stuck at once</source>
        <translation>立即受困</translation>
    </message>
    <message>
        <source>White has no safe move, and so loses moving first. If Black starts, one spare eye is enough.</source>
        <translation>白方没有安全的着法，所以先下就输。若黑方先下，一只多余的眼就够了。</translation>
    </message>
    <message>
        <source>Black to play and win.</source>
        <translation>黑先胜。</translation>
    </message>
    <message>
        <source>Invade the big eye</source>
        <translation>侵入大眼</translation>
    </message>
    <message>
        <source>A two-point eye</source>
        <translation>两点的眼</translation>
    </message>
    <message>
        <source>An eye of two points is different: the opponent may play in it too, since the stone still has a liberty. That is a move that costs none of the invader's own eyes.</source>
        <translation>两个点的眼就不同了：对方也能下进去，因为那颗棋子还有一口气。这一手不消耗侵入方自己的眼。</translation>
    </message>
    <message>
        <source>So the eye is worth less than two moves to its owner. It is worth %1.</source>
        <translation>所以这只眼对其主人的价值不到两手，它值 %1。</translation>
    </message>
    <message>
        <source>What is the count? Type a fraction such as 3/4.</source>
        <translation>计数是多少？请输入 3/4 这样的分数。</translation>
    </message>
    <message>
        <source>Black has 3 − 2, and White has 1 + 3/2 − 2.</source>
        <translation>黑方有 3 − 2，白方有 1 + 3/2 − 2。</translation>
    </message>
    <message>
        <source>Half a move decides</source>
        <translation>半手定胜负</translation>
    </message>
    <message>
        <source>The count is %1. Filling one of your own eyes costs a whole move, which is more than you have.</source>
        <translation>计数为 %1。填自己的一只眼要花整整一手，超过了你的领先。</translation>
    </message>
    <message>
        <source>You are Black. Play and win.</source>
        <translation>你执黑。请下赢这局。</translation>
    </message>
    <message>
        <source>Invading costs only half a move. White gains a move by capturing, but the capture is itself a move, and leaves an eye of one point.</source>
        <translation>侵入只花半手。白方提子可多得一手，但提子本身就是一手，之后只剩一个点的眼。</translation>
    </message>
    <message>
        <source>Two halves make a move</source>
        <translation>两个半手合成一手</translation>
    </message>
    <message>
        <source>3/2 + 3/2 = 3</source>
        <translation>3/2 + 3/2 = 3</translation>
    </message>
    <message>
        <source>Can half a move be real? Set two such eyes against three eyes of one point. If each is worth 3/2, the count is %1, and then whoever starts must lose.</source>
        <translation>半手真的存在吗？让两只这样的眼对三只单点眼。如果每只值 3/2，计数就是 %1，那么先下的一方必输。</translation>
    </message>
    <message>
        <source>Step through Black's attempt. White answers a move in one eye by a move in the other.</source>
        <translation>逐手查看黑方的尝试。黑方下在一只眼里，白方就应在另一只眼里。</translation>
    </message>
    <message>
        <source>And if White starts</source>
        <translation>如果白方先下</translation>
    </message>
    <message>
        <source>White has begun by filling a point of the left eye. That loses too, if Black answers well.</source>
        <translation>白方先填了左边那只眼的一个点。只要黑方应对得当，这样也会输。</translation>
    </message>
    <message>
        <source>Whoever starts loses, so the two sides are exactly equal: two eyes of two points are three moves.</source>
        <translation>谁先下谁输，所以双方恰好相等：两只两点的眼就是三手。</translation>
    </message>
    <message>
        <source>Why the half is right</source>
        <translation>为什么恰是半手</translation>
    </message>
    <message>
        <source>Who gets there first</source>
        <translation>谁先到</translation>
    </message>
    <message>
        <source>Look at what can happen to a two-point eye.</source>
        <translation>看看两点的眼会发生什么。</translation>
    </message>
    <message>
        <source>If the owner plays first, one point is left: %1 more move.</source>
        <translation>若主人先下，剩下一个点：还有 %1 手。</translation>
    </message>
    <message>
        <source>If the invader plays first, the owner can capture and later fill: %1 more moves.</source>
        <translation>若侵入方先下，主人可以先提后填：还有 %1 手。</translation>
    </message>
    <message>
        <source>The owner makes two moves there either way. What changes is whether the invader gets one too.</source>
        <translation>无论哪种情况，主人都在那里下两手。区别在于侵入方是否也得到一手。</translation>
    </message>
    <message>
        <source>Half the time</source>
        <translation>一半的机会</translation>
    </message>
    <message>
        <source>Both players want to be first in such an eye, so with several of them they take turns. The invader gets a move in half of the eyes, and the owner gets two moves in all of them.</source>
        <translation>双方都想在这样的眼里抢先，所以有好几只时就轮流占先。侵入方在一半的眼里各得一手，主人在每只眼里都得两手。</translation>
    </message>
    <message>
        <source>That is 2 − 1/2 an eye. In the notation of game theory the eye is %1, the owner's result and the invader's, and that game is the number %2.</source>
        <translation>也就是每只眼 2 − 1/2。用博弈论的记号，这只眼是 %1，即主人先下的结果和侵入方先下的结果，而这个博弈就是数 %2。</translation>
    </message>
    <message>
        <source>What are Black's four eyes worth together, before the tax?</source>
        <translation>不计还棋头，黑方的四只眼一共值多少？</translation>
    </message>
    <message>
        <source>Eight moves for Black, less two for the invader.</source>
        <translation>黑方八手，减去侵入方的两手。</translation>
    </message>
    <message>
        <source>Larger eyes</source>
        <translation>更大的眼</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>直三</translation>
    </message>
    <message>
        <source>Three points in a row are worth %1: two, and a little more. The arrow, **up**, is a game above 0 but below every positive number. It decides the game when all else is level, as it is here: the count is %2.</source>
        <translation>一排三个点值 %1：二，再多一点点。这个箭头叫做**上**（up），是大于 0 却小于任何正数的博弈。其他都持平时它决定胜负，这里正是如此：计数为 %2。</translation>
    </message>
    <message>
        <source>The middle point makes two eyes of one point, worth 2. That move costs almost nothing.</source>
        <translation>中间一点做出两只单点眼，值 2。这一手几乎没有代价。</translation>
    </message>
    <message>
        <source>A hot eye</source>
        <translation>热的眼</translation>
    </message>
    <message>
        <source>This shape is worth %1: 3 if its owner plays first, and 2 if the invader does. Here a move gains something, and both players want it. Such a position is called **hot**.</source>
        <translation>这个眼形值 %1：主人先下是 3，侵入方先下是 2。在这里落子有收益，双方都想下。这样的局面称为**热**的。</translation>
    </message>
    <message>
        <source>The centre splits the eye into three single points.</source>
        <translation>中心一点把眼分成三个单点。</translation>
    </message>
    <message>
        <source>The order of play</source>
        <translation>行棋的次序</translation>
    </message>
    <message>
        <source>Play where it gains most, and then where it costs least:</source>
        <translation>先下收益最大的地方，再下代价最小的地方：</translation>
    </message>
    <message>
        <source>first in hot eyes;</source>
        <translation>首先是热的眼；</translation>
    </message>
    <message>
        <source>then in eyes such as %1 and %2, where a move costs next to nothing;</source>
        <translation>其次是 %1 和 %2 这样的眼，在那里落子几乎没有代价；</translation>
    </message>
    <message>
        <source>then in two-point eyes, yours or theirs, at half a move;</source>
        <translation>再次是两点的眼，无论是己方的还是对方的，代价为半手；</translation>
    </message>
    <message>
        <source>last of all, fill one-point eyes, at a whole move.</source>
        <translation>最后才填单点眼，代价为整整一手。</translation>
    </message>
    <message>
        <source>This time you are White. Play the whole ending, and win.</source>
        <translation>这次你执白。请下完整个终局并获胜。</translation>
    </message>
    <message>
        <source>Narrow is better</source>
        <translation>越窄越好</translation>
    </message>
    <message>
        <source>Four points, twice</source>
        <translation>两种四点眼</translation>
    </message>
    <message>
        <source>Both large eyes have four points. The row is worth %1, and the square only %2. The star is one move that either player may take.</source>
        <translation>两只大眼都有四个点。直四值 %1，方四却只值 %2。星号是任何一方都可下的一手。</translation>
    </message>
    <message>
        <source>In a row the owner soon cuts off single points, which the invader can never enter. In a square there is no such cut, and the invader can fill all but one point, be captured, and start again in what is left.</source>
        <translation>在直四里，主人很快就能隔出单点，侵入方再也进不去。方四里无法这样分隔，侵入方可以填到只剩一点，被提之后再在余下的地方重来。</translation>
    </message>
    <message>
        <source>What is the count? Type a star as *.</source>
        <translation>计数是多少？星号请输入 *。</translation>
    </message>
    <message>
        <source>Black wins, whoever starts, with the same number of points.</source>
        <translation>点数相同，却无论谁先都是黑方胜。</translation>
    </message>
    <message>
        <source>Six points, twice</source>
        <translation>两种六点眼</translation>
    </message>
    <message>
        <source>The gap grows with the size. Six in a row are worth %1, and a block of two by three %2.</source>
        <translation>眼越大，差距越大。一排六个点值 %1，二乘三的板六值 %2。</translation>
    </message>
    <message>
        <source>Open territory is a store of moves for both players. Territory that is thin, or already cut up, is a store for its owner.</source>
        <translation>开阔的地是双方共同的手数储备。狭窄的或已分隔好的地，才是主人自己的储备。</translation>
    </message>
    <message>
        <source>Where the count fails</source>
        <translation>计数失效之处</translation>
    </message>
    <message>
        <source>One eye is not a group</source>
        <translation>一只眼不成活</translation>
    </message>
    <message>
        <source>The count is exact on a **settled** board, where every chain that matters has two eyes of its own and each point of an eye touches the wall. Elsewhere it is an estimate.</source>
        <translation>在**已定型**的棋盘上计数是精确的，即每个相关的棋串都有自己的两只眼，且眼的每个点都与墙相邻。其他情况下它只是估计。</translation>
    </message>
    <message>
        <source>Here it says %1, a win for Black. But Black has only one eye.</source>
        <translation>这里计数为 %1，应是黑方胜。但黑方只有一只眼。</translation>
    </message>
    <message>
        <source>White to play and win.</source>
        <translation>白先胜。</translation>
    </message>
    <message>
        <source>After the middle point Black can never make two eyes.</source>
        <translation>点在中间之后，黑方再也做不出两只眼。</translation>
    </message>
    <message>
        <source>A false eye</source>
        <translation>假眼</translation>
    </message>
    <message>
        <source>This count is %1, so the first player should lose. But one black stone is not joined to the rest.</source>
        <translation>这里计数为 %1，先下的一方应当输。但有一颗黑子没有与其余的相连。</translation>
    </message>
    <message>
        <source>That point was surrounded by Black, but it was no eye: it was the last liberty of a stone.</source>
        <translation>那个点虽被黑方围住，却不是眼：它是一颗棋子的最后一口气。</translation>
    </message>
    <message>
        <source>Seki</source>
        <translation>双活</translation>
    </message>
    <message>
        <source>The middle point belongs to nobody, so the count takes it for a move that either may have: %1, a win for the first player.</source>
        <translation>中间的点不属于任何一方，所以计数把它当作双方都可下的一手：%1，先手胜。</translation>
    </message>
    <message>
        <source>In fact whoever fills it is captured. Black loses moving first, and White loses too.</source>
        <translation>实际上谁填它谁就被提。黑方先下会输，白方先下也会输。</translation>
    </message>
    <message>
        <source>The corner is different</source>
        <translation>角上有所不同</translation>
    </message>
    <message>
        <source>Both large eyes have three points and the same value, so the count is %1. Yet White wins even moving first.</source>
        <translation>两只大眼都有三个点，值也相同，所以计数为 %1。然而白方即使先下也能获胜。</translation>
    </message>
    <message>
        <source>The corner point does not touch Black's wall. That lets the invader start a fight for the wall's own liberties.</source>
        <translation>角上的点不与黑方的墙相邻，侵入方因此可以争夺墙本身的气。</translation>
    </message>
    <message>
        <source>The wall can fall</source>
        <translation>墙也会倒</translation>
    </message>
    <message>
        <source>The value of an eye assumes that its wall cannot be captured. This count is %1 again, but look at Black's liberties.</source>
        <translation>眼的值以墙不会被提为前提。这里计数又是 %1，但请看黑方的气。</translation>
    </message>
    <message>
        <source>An eye with two values</source>
        <translation>有两个值的眼</translation>
    </message>
    <message>
        <source>Where a point of an eye does not touch the wall, stones can be captured and recaptured there, and play can go round in a circle. Superko then decides, and that depends on the whole game so far.</source>
        <translation>若眼中有点不与墙相邻，那里就可能提来提去，着法形成循环。这时由禁全同规则决定，而这取决于此前的整局棋。</translation>
    </message>
    <message>
        <source>The engine gives such an eye two bounds: one for endless play as a loss for the owner, and one for endless play as a win. For this eye on the side they differ.</source>
        <translation>引擎对这样的眼给出两个界：一个把无休止的循环算作主人输，另一个算作主人赢。对于边上的这只眼，两者不同。</translation>
    </message>
    <message>
        <source>Giving up the group</source>
        <translation>弃掉棋块</translation>
    </message>
    <message>
        <source>We said that a player who must fill one of two last eyes has lost. That takes an opponent with a living group. Here White has nothing, and the count is %1.</source>
        <translation>我们说过，不得不填掉最后两只眼之一的一方就输了。这以对方有活棋为前提。这里白方什么都没有，计数为 %1。</translation>
    </message>
    <message>
        <source>White must capture, and then Black starts afresh on an almost empty board, and wins there.</source>
        <translation>白方只能提子，然后黑方在几乎全空的棋盘上重新开始，并在那里获胜。</translation>
    </message>
    <message>
        <source>Seven points on a tree</source>
        <translation>树上的七个点</translation>
    </message>
    <message>
        <source>Go can be played on any graph: lines say which points touch. On this tree both sides are alive with two eyes each, so by the count the first player loses.</source>
        <translation>围棋可以在任何图上下：连线表示哪些点相邻。在这棵树上双方各有两只眼，都是活棋，所以按计数先下的一方输。</translation>
    </message>
    <message>
        <source>Yet Black wins by filling an eye. White captures, and Black takes back on the hub, with three eyes. No such case is known on a rectangle, but nobody has proved that there is none.</source>
        <translation>然而黑方填一只眼却能获胜。白方提子，黑方在中心点回提，得到三只眼。矩形棋盘上还没有发现这样的例子，但也没有人证明它不存在。</translation>
    </message>
    <message>
        <source>You are Black. Give up the group, and win.</source>
        <translation>你执黑。请弃掉棋块并获胜。</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>其他规则</translation>
    </message>
    <message>
        <source>If suicide is allowed</source>
        <translation>如果允许自杀</translation>
    </message>
    <message>
        <source>Some rules let a player remove two or more of their own stones by filling their last liberty. The invader then gains moves, and eyes are worth less. Three in a row fall from %1 to %2.</source>
        <translation>有些规则允许自填最后一口气，移除己方两颗或更多棋子。这样侵入方得到更多手数，眼的价值随之降低。直三从 %1 降到 %2。</translation>
    </message>
    <message>
        <source>In a two-point eye the invader can fill both points, vanish, and start again. That eye is worth 1 plus **over**: a game in which the owner may move to 0, and the invader may pass for ever. Over is above 0, but below every positive number.</source>
        <translation>在两点的眼里，侵入方可以填满两点、消失、再重来。这只眼值 1 加 **over**：在 over 这个博弈中，主人可以走到 0，侵入方可以永远虚着。over 大于 0，但小于任何正数。</translation>
    </message>
    <message>
        <source>If prisoners go back</source>
        <translation>如果可以还俘子</translation>
    </message>
    <message>
        <source>Now let a player hand back one prisoner in place of a move. Every invading stone gains a move for the invader, and later repays it to the owner. Invading gains nothing.</source>
        <translation>现在允许交还一颗俘子来代替落子。每颗侵入的棋子为侵入方赢得一手，之后又把这一手还给主人。侵入毫无所得。</translation>
    </message>
    <message>
        <source>Two points are then worth %1, and three %2. This is territory as Go players count it, but for the group tax.</source>
        <translation>这时两个点值 %1，三个点值 %2。除了还棋头，这正是棋手所数的目。</translation>
    </message>
    <message>
        <source>With prisoner return, what is the square of four worth?</source>
        <translation>可还俘子时，方四值多少？</translation>
    </message>
    <message>
        <source>Where it turns up</source>
        <translation>它出现在哪里</translation>
    </message>
    <message>
        <source>Molasses ko</source>
        <translation>糖浆劫</translation>
    </message>
    <message>
        <source>Ordinary Go allows passing, but now and then a pass is too dear.</source>
        <translation>普通围棋允许虚着，但有时虚着的代价太高。</translation>
    </message>
    <message>
        <source>In a **Molasses ko** a group's life hangs on a cycle of captures that neither side may leave. Four forced moves come between every two free ones, so the rest of the game crawls.</source>
        <translation>在**糖浆劫**（Molasses ko）中，一块棋的死活系于双方都不能脱身的提子循环。每两手自由的着法之间夹着四手必应的棋，棋局的其余部分因此进展缓慢。</translation>
    </message>
    <message>
        <source>Under positional superko a pass can then cost the group, because the cycle would repeat a position. The game goes to whoever has more moves left, and those are counted as in this course.</source>
        <translation>在局面禁全同规则下，虚着可能葬送这块棋，因为循环会重复局面。剩余手数多的一方获胜，而手数正是按本课程的方法来数的。</translation>
    </message>
    <message>
        <source>Unremovable ko</source>
        <translation>无法消除的劫</translation>
    </message>
    <message>
        <source>In an **Unremovable ko** neither side can afford to fill the ko, yet each wants to hold it when the game ends.</source>
        <translation>在**无法消除的劫**中，双方都承受不起粘劫，却都想在终局时占着它。</translation>
    </message>
    <message>
        <source>To pass is to give it up, so both go on playing inside the territories, their own and the opponent's. That is a no-pass endgame again: eyes are moves, each group pays two, and narrow territory lasts longest.</source>
        <translation>虚着就等于放弃它，所以双方继续在己方和对方的地里落子。这又是一个无虚着的终局：眼就是手数，每块棋付出两手，狭窄的地最耐用。</translation>
    </message>
    <message>
        <source>Gonnect</source>
        <translation>Gonnect</translation>
    </message>
    <message>
        <source>**Gonnect**, invented by João Pedro Neto in 2000, is Go without passing or suicide. You win by joining two opposite sides of the board with one chain, or by leaving the opponent no move.</source>
        <translation>**Gonnect** 由 João Pedro Neto 于 2000 年发明，是不许虚着、不许自杀的围棋。用一个棋串连接棋盘相对的两边，或使对方无处可下，即可获胜。</translation>
    </message>
    <message>
        <source>When living groups block every connection, as here, the game is decided by filling eyes.</source>
        <translation>当活棋像这里一样挡住了所有连接时，胜负就由填眼决定。</translation>
    </message>
    <message>
        <source>Redstone</source>
        <translation>Redstone</translation>
    </message>
    <message>
        <source>**Redstone**, by Mark Steere in 2012, has no passing either, and the aim is to remove all enemy stones.</source>
        <translation>Mark Steere 于 2012 年发明的 **Redstone** 也不能虚着，目标是提光对方的棋子。</translation>
    </message>
    <message>
        <source>Captures there are made with neutral red stones that stay for good, so no position can repeat and no superko rule is needed. Self-capture is legal.</source>
        <translation>其中提子要用中立的红子，红子永远留在盘上，所以局面不会重复，也不需要禁全同规则。自提是合法的。</translation>
    </message>
    <message>
        <source>Its endings look like ours, but its eyes fill by other rules: the values of this course do not carry over.</source>
        <translation>它的终局与我们的相似，但填眼的规则不同：本课程的值不适用。</translation>
    </message>
    <message>
        <source>The longest games of Go</source>
        <translation>最长的围棋对局</translation>
    </message>
    <message>
        <source>Outlasting the board</source>
        <translation>比棋盘更长久</translation>
    </message>
    <message>
        <source>Captures make room</source>
        <translation>提子腾出空间</translation>
    </message>
    <message>
        <source>If stones stayed where they were put, a game on N points would end within N moves. But a capture empties points, and they can be played again. The longest professional game on record, Yamabe against Hoshino in 1950, had 411 moves on 361 points.</source>
        <translation>如果棋子落下后不再移走，N 个点上的对局会在 N 手之内结束。但提子会空出点来，可以再下。有记录的最长职业对局是 1950 年山部对星野，在 361 个点上下了 411 手。</translation>
    </message>
    <message>
        <source>This is ordinary Go: a player may pass, suicide is illegal, and no stone may bring back an earlier position. Two passes in a row end the game. We do not ask who wins, only how long two willing players can keep going.</source>
        <translation>这里是普通围棋：可以虚着，禁止自杀，落子不得重现先前的局面。连续两次虚着则对局结束。我们不问谁胜，只问两位愿意配合的棋手能下多久。</translation>
    </message>
    <message>
        <source>White to play. Make room on the board.</source>
        <translation>白先。请在棋盘上腾出空间。</translation>
    </message>
    <message>
        <source>Eight points are free again, and White's stone makes sure that no earlier position comes back.</source>
        <translation>八个点又空出来了，而这颗白子保证先前的局面不会重现。</translation>
    </message>
    <message>
        <source>Fourteen stones on three points</source>
        <translation>三个点上的十四子</translation>
    </message>
    <message>
        <source>The rule against repetition is the only limit. A row of three points has %1 legal positions, and one game can visit them all, in %2 stones.</source>
        <translation>禁止重复是唯一的限制。一排三个点有 %1 个合法局面，一局棋用 %2 子就能把它们全部走遍。</translation>
    </message>
    <message>
        <source>One player may play twice running, since the other can pass. Use the left button for Black, and the right for White.</source>
        <translation>一方可以连下两手，因为另一方可以虚着。左键下黑子，右键下白子。</translation>
    </message>
    <message>
        <source>Make a game last for 10 stones.</source>
        <translation>请让一局棋持续 10 子。</translation>
    </message>
    <message>
        <source>The staged game</source>
        <translation>分阶段的对局</translation>
    </message>
    <message>
        <source>Fill, capture, repeat</source>
        <translation>填满、提光、重来</translation>
    </message>
    <message>
        <source>Black fills every point but one, while White passes. White captures them all with one stone, which stays. Then Black fills the rest again, and White adds a second stone.</source>
        <translation>白方虚着，黑方填满除一点以外的所有点。白方用一子把它们提光，这颗子留下。然后黑方再填满其余的点，白方加上第二颗子。</translation>
    </message>
    <message>
        <source>Each **stage** has one more white stone than the last, and within a stage the black stones only grow in number. So no position comes twice. Step through it with the arrow keys, or play it with Space.</source>
        <translation>每个**阶段**比上一阶段多一颗白子，而在一个阶段内黑子只增不减，所以没有局面会出现两次。可用方向键逐手查看，或按空格键播放。</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>接着下</translation>
    </message>
    <message>
        <source>White has just captured for the sixth time.</source>
        <translation>白方刚刚第六次提子。</translation>
    </message>
    <message>
        <source>Play the next three stones. Black fills from the top right.</source>
        <translation>请下出接下来的三子。黑方从右上开始填。</translation>
    </message>
    <message>
        <source>The sum</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>On N points the first stage takes N stones, the next N − 1, and so on down to 2. That adds up to (N + 2)(N − 1) / 2, about half of N squared.</source>
        <translation>在 N 个点上，第一阶段下 N 子，下一阶段 N − 1 子，依此递减到 2。总和是 (N + 2)(N − 1) / 2，约为 N 的平方的一半。</translation>
    </message>
    <message>
        <source>With White's passes, 19×19 gives %1 moves.</source>
        <translation>算上白方的虚着，19×19 上共有 %1 手。</translation>
    </message>
    <message>
        <source>How many stones does the staged game on 3×3 have?</source>
        <translation>3×3 上的分阶段对局共有多少子？</translation>
    </message>
    <message>
        <source>9 + 8 + 7 + … + 2.</source>
        <translation>9 + 8 + 7 + … + 2。</translation>
    </message>
    <message>
        <source>The mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>No more passes</source>
        <translation>不再虚着</translation>
    </message>
    <message>
        <source>Half of those moves were passes. To be rid of them, build a wall across the middle, play the staged game in the bottom half, and play its reflection in the top half with the colours swapped.</source>
        <translation>那些手数有一半是虚着。要去掉它们，就在中间筑一道墙，在下半盘下分阶段的对局，在上半盘下它交换颜色后的镜像。</translation>
    </message>
    <message>
        <source>Whenever Black has a stone to play in one half, White has its twin in the other. Nobody ever waits.</source>
        <translation>每当黑方在一半有子可下，白方在另一半就有对应的一子。谁都不必等待。</translation>
    </message>
    <message>
        <source>The price</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Each half has only N / 2 points, and the length goes with the square, so the two halves together come to about N² / 4 moves. On 19×19 that is %1, every one of them a stone.</source>
        <translation>每一半只有 N / 2 个点，而长度与点数的平方成正比，所以两半合计约 N² / 4 手。在 19×19 上是 %1 手，每一手都是落子。</translation>
    </message>
    <message>
        <source>Black has just played in the bottom half. Play the twin of that stone, and the next pair.</source>
        <translation>黑方刚在下半盘落子。请下出与之对应的一子，以及下一对。</translation>
    </message>
    <message>
        <source>Algorithms 1 and 2</source>
        <translation>算法 1 和算法 2</translation>
    </message>
    <message>
        <source>Algorithm 1</source>
        <translation>算法 1</translation>
    </message>
    <message>
        <source>The staged game keeps one tally: the number of white stones. A second tally multiplies the length again.</source>
        <translation>分阶段的对局只记一个数：白子的数目。再多记一个数，长度又会成倍增加。</translation>
    </message>
    <message>
        <source>On one row, a lone white stone is driven from right to left, a step at each capture. When it arrives it joins a white wall, and the whole journey starts over. The wall and the lone stone together say how far the game has come.</source>
        <translation>在单行棋盘上，一颗孤立的白子被从右赶到左，每提一次走一步。到达后它并入白方的墙，整个旅程再从头开始。墙和孤子合起来表明对局进行到了哪里。</translation>
    </message>
    <message>
        <source>That gives about N³ / 24 stones: %1 on 19 points.</source>
        <translation>这样约有 N³ / 24 子：19 个点上是 %1 子。</translation>
    </message>
    <message>
        <source>Algorithm 2</source>
        <translation>算法 2</translation>
    </message>
    <message>
        <source>In two dimensions, White's tally is a group with one eye, which Black fences in. Outside the fence the players run a whole staged game with the colours swapped. When the outside is full, White captures everything and the group grows by one.</source>
        <translation>在二维棋盘上，白方用一块有一只眼的棋来记数，黑方把它围住。在围栏外，双方交换颜色下完一整局分阶段对局。外面填满后，白方提光黑子，那块棋增加一子。</translation>
    </message>
    <message>
        <source>N staged games, one after another, make about N³ / 6 stones. On 19×19 the game has %1 moves. Mirrored, to remove the passes, it has %2.</source>
        <translation>N 局分阶段对局首尾相接，约有 N³ / 6 子。在 19×19 上这局棋有 %1 手。用镜像去掉虚着后有 %2 手。</translation>
    </message>
    <message>
        <source>Counting in binary</source>
        <translation>二进制计数</translation>
    </message>
    <message>
        <source>Stones as bits</source>
        <translation>棋子作为比特</translation>
    </message>
    <message>
        <source>Why stop at two tallies? Let every point of a row be one. Read a stone as 1 and an empty point as 0, with the units on the left.</source>
        <translation>何必只记两个数？让一行中的每个点都来记数。把棋子读作 1，空点读作 0，最低位在左。</translation>
    </message>
    <message>
        <source>To add one, play on the first empty point. The colours are chosen so that this captures all the stones to its left, just as a carry clears the ones. The board counts 1, 2, 3 and on, and no number comes twice.</source>
        <translation>要加一，就下在第一个空点上。颜色的选法使这一手恰好提掉它左边的所有棋子，正如进位把 1 清零。棋盘依次数出 1、2、3……没有一个数会出现两次。</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>加一</translation>
    </message>
    <message>
        <source>The points stand for 1, 2, 4, 8 and 16 from the left, so the board reads 2 + 8 = 10.</source>
        <translation>各点从左起代表 1、2、4、8 和 16，所以棋盘读作 2 + 8 = 10。</translation>
    </message>
    <message>
        <source>Count on to 13.</source>
        <translation>请接着数到 13。</translation>
    </message>
    <message>
        <source>Twice as long with each point</source>
        <translation>每多一点，长度加倍</translation>
    </message>
    <message>
        <source>When the count is nearly full, the row is cleared and it counts again with the colours swapped. A row of N points, for odd N, lasts 2 × 2ᴺ − 4 stones.</source>
        <translation>计数将满时，整行被清空，再交换颜色数一遍。N 为奇数时，N 个点的一行可下 2 × 2ᴺ − 4 子。</translation>
    </message>
    <message>
        <source>Now each new point doubles the game. A single row of 19 points gives %1 stones.</source>
        <translation>现在每多一个点，对局就加倍。仅一行 19 个点就有 %1 子。</translation>
    </message>
    <message>
        <source>How many stones on a row of 7?</source>
        <translation>7 个点的一行有多少子？</translation>
    </message>
    <message>
        <source>The Gray code</source>
        <translation>格雷码</translation>
    </message>
    <message>
        <source>Two combs</source>
        <translation>两把梳子</translation>
    </message>
    <message>
        <source>On a full board, John Tromp and Gunnar Farnebäck give each colour a home shaped like a comb. The points between the teeth are the bits, and each touches both homes.</source>
        <translation>在完整的棋盘上，John Tromp 和 Gunnar Farnebäck 给每一方一块梳子形的根据地。梳齿之间的点是比特，每个都与双方的根据地相邻。</translation>
    </message>
    <message>
        <source>A colour fills its home and the bits that it owns, and the last of those stones captures all that the other has. Black's bits are the ones, and White's the zeros.</source>
        <translation>一方填满自己的根据地和自己拥有的比特，其中最后一子提光对方所有的棋子。黑方的比特是 1，白方的是 0。</translation>
    </message>
    <message>
        <source>One bit at a time</source>
        <translation>每次一个比特</translation>
    </message>
    <message>
        <source>The bits run through a **Gray code**, an order of all binary words in which each differs from the last in one place. So one stone moves on to the next word, and the board always spells which word it is at.</source>
        <translation>这些比特按**格雷码**变化，即把所有二进制串排成相邻两个只差一位的顺序。所以一子就能进到下一个串，而棋盘总能表明进行到了哪个串。</translation>
    </message>
    <message>
        <source>19×19 has 155 bits. The game has 363 × 2¹⁵³ − 1 stones, and with the passes about 8.3 × 10⁴⁸ moves. Here it is after move 10⁴⁸, computed directly, with no replay.</source>
        <translation>19×19 上有 155 个比特。这局棋有 363 × 2¹⁵³ − 1 子，连同虚着约 8.3 × 10⁴⁸ 手。这是第 10⁴⁸ 手之后的局面，是直接算出的，没有重放。</translation>
    </message>
    <message>
        <source>Halves</source>
        <translation>两半</translation>
    </message>
    <message>
        <source>Every position of half a board</source>
        <translation>半个棋盘的全部局面</translation>
    </message>
    <message>
        <source>The combs use up more than half of the board, and a bit has only two states where a point has three. In 2016 Matthieu Walraet and John Tromp found a better counter: let half the board run through **every legal position**.</source>
        <translation>两把梳子占去了大半个棋盘，而且一个比特只有两种状态，一个点却有三种。2016 年，Matthieu Walraet 和 John Tromp 找到了更好的计数器：让半个棋盘走遍**每一个合法局面**。</translation>
    </message>
    <message>
        <source>The three outlined points are the **control**. The top half ends in a solid black border, and the bottom half begins with a white one. On 5×5 each half has %1 legal positions.</source>
        <translation>框出的三个点是**控制点**。上半盘以一道完整的黑边界结束，下半盘以一道白边界开始。在 5×5 上，每一半有 %1 个合法局面。</translation>
    </message>
    <message>
        <source>One lap</source>
        <translation>一遍</translation>
    </message>
    <message>
        <source>One half is **frozen** while the other is filled, captured from the control, and set up in its next position. Then they swap. A **lap** takes both halves one position on.</source>
        <translation>一半被**冻结**，另一半则被填满、从控制点提掉，再摆成它的下一个局面。然后两者交换。每一**遍**让两半各前进一个局面。</translation>
    </message>
    <message>
        <source>Why is each position new? The control tells which half is frozen, and what the other is doing. The frozen half is in a position that it takes in this lap only.</source>
        <translation>为什么每个局面都是新的？控制点表明哪一半被冻结、另一半在做什么。被冻结的那一半所处的局面只在这一遍出现。</translation>
    </message>
    <message>
        <source>Begin a lap</source>
        <translation>开始新的一遍</translation>
    </message>
    <message>
        <source>The top is frozen, and White has filled the bottom.</source>
        <translation>上半盘已冻结，白方已填满下半盘。</translation>
    </message>
    <message>
        <source>Black to play. Clear the bottom half for its next position.</source>
        <translation>黑先。清空下半盘，为它的下一个局面腾出地方。</translation>
    </message>
    <message>
        <source>How long it lasts</source>
        <translation>它有多长</translation>
    </message>
    <message>
        <source>On 5×5 this game has %1 stones, against %2 for the Gray code. On 9×9 it has %3 laps, and here is one of them.</source>
        <translation>在 5×5 上这局棋有 %1 子，而格雷码只有 %2 子。在 9×9 上它有 %3 遍，这里是其中一遍。</translation>
    </message>
    <message>
        <source>On 19×19 it passes 10⁷⁷ stones. The Constructions page opens any lap of it.</source>
        <translation>在 19×19 上它超过 10⁷⁷ 子。“构造”页可以打开其中任意一遍。</translation>
    </message>
    <message>
        <source>Quarters</source>
        <translation>四分</translation>
    </message>
    <message>
        <source>A game within the game</source>
        <translation>棋中之棋</translation>
    </message>
    <message>
        <source>While one half is frozen, the other has time to spare. So before it is set up again, its two **quarters** play a whole game of the same kind, with a control of their own.</source>
        <translation>一半被冻结时，另一半有的是时间。所以在重新摆放之前，它的两个**四分之一**先用自己的控制点下完一整局同样的棋。</translation>
    </message>
    <message>
        <source>Here the top half stands still, and the two bottom quarters take turns. The board is now an odometer with two wheels: the frozen half is the slow one, and the frozen quarter the quick one.</source>
        <translation>这里上半盘静止不动，下面的两个四分之一轮流变化。棋盘现在成了有两个转轮的里程表：冻结的一半是慢轮，冻结的四分之一是快轮。</translation>
    </message>
    <message>
        <source>More than a googol</source>
        <translation>超过一古戈尔</translation>
    </message>
    <message>
        <source>The two counts multiply. 9×9 has %1 laps, and 19×19 has over 10¹⁰⁶, with more than 10¹⁰⁸ stones.</source>
        <translation>两个计数相乘。9×9 有 %1 遍，19×19 有超过 10¹⁰⁶ 遍，落子超过 10¹⁰⁸ 颗。</translation>
    </message>
    <message>
        <source>Here an inner game ends. The bottom half is cleared and frozen in its next position, and the quarters of the top begin. Walraet and Tromp sketch a third level, near 10¹¹⁷. The bound of 2 × 10¹⁷⁰ is still far off.</source>
        <translation>这里一局内层棋结束了。下半盘被清空，冻结在它的下一个局面，上半盘的两个四分之一随即开始。Walraet 和 Tromp 还勾勒了第三层，约为 10¹¹⁷。离 2 × 10¹⁷⁰ 的上界仍然很远。</translation>
    </message>
    <message>
        <source>The 2×2 board</source>
        <translation>2×2 棋盘</translation>
    </message>
    <message>
        <source>Four points</source>
        <translation>四个点</translation>
    </message>
    <message>
        <source>Of the 81 ways to fill four points, %1 are legal. Can one game visit them all?</source>
        <translation>四个点的 81 种摆法中有 %1 种合法。一局棋能把它们全部走遍吗？</translation>
    </message>
    <message>
        <source>No. The longest has %1 stones, and so 49 positions with the empty board. This is one of the %2 games of that length.</source>
        <translation>不能。最长的对局有 %1 子，连同空棋盘共 49 个局面。这个长度的对局有 %2 局，这是其中之一。</translation>
    </message>
    <message>
        <source>Two bottlenecks</source>
        <translation>两个瓶颈</translation>
    </message>
    <message>
        <source>Twelve positions have one stone of each colour, like this one. Each can be entered only from a position with a single stone, and there are just eight of those. So at least four are missed.</source>
        <translation>像这样黑白各一子的局面有十二个。每个都只能从只有一子的局面进入，而后者只有八个。所以至少有四个走不到。</translation>
    </message>
    <message>
        <source>Likewise the 20 positions with three stones of mixed colours, or a diagonal pair of one colour, lead on to only 16. Such counts cut the search down until it can be finished.</source>
        <translation>同样，有三颗异色棋子或一对同色对角棋子的 20 个局面，只能通向 16 个局面。这样的计数把搜索缩小到可以完成的程度。</translation>
    </message>
    <message>
        <source>Go on from here for 16 more stones. The left button plays Black, and the right White.</source>
        <translation>请从这里再下 16 子。左键下黑子，右键下白子。</translation>
    </message>
    <message>
        <source>Other graphs</source>
        <translation>其他的图</translation>
    </message>
    <message>
        <source>Totally Connected Go</source>
        <translation>全连通围棋</translation>
    </message>
    <message>
        <source>Let every point touch every other. Then each empty point is a liberty of every chain, so nothing is captured until the board is full, and the last stone captures all of the other colour.</source>
        <translation>让每个点都与其他所有点相邻。这样每个空点都是每个棋串的气，所以棋盘下满之前不会提子，而最后一子会提光对方。</translation>
    </message>
    <message>
        <source>Black to play and capture.</source>
        <translation>黑先提子。</translation>
    </message>
    <message>
        <source>Its bound</source>
        <translation>它的上界</translation>
    </message>
    <message>
        <source>Every capture leaves a position of one colour. There are 2 × (2ᴺ − 2) of those, with N / 2 empty points on average, and all the empty points are filled before the next capture. So a game has at most N × (2ᴺ − 2) stones.</source>
        <translation>每次提子后都剩下单色的局面。这样的局面有 2 × (2ᴺ − 2) 个，平均有 N / 2 个空点，而下一次提子之前所有空点都要填满。所以一局棋至多有 N × (2ᴺ − 2) 子。</translation>
    </message>
    <message>
        <source>The bound is met: three points give %1 stones, and five give %2.</source>
        <translation>这个上界可以达到：三个点有 %1 子，五个点有 %2 子。</translation>
    </message>
    <message>
        <source>How many stones on four points?</source>
        <translation>四个点上有多少子？</translation>
    </message>
    <message>
        <source>Totally Disconnected Go</source>
        <translation>全不连通围棋</translation>
    </message>
    <message>
        <source>At the other extreme no point touches any other. A stone would have no liberty and could capture nothing.</source>
        <translation>另一个极端是任何两点都不相邻。棋子既没有气，也提不了子。</translation>
    </message>
    <message>
        <source>Find a point where neither player may play.</source>
        <translation>找出一个双方都不能下的点。</translation>
    </message>
    <message>
        <source>Any would have done. No stone can ever be played, and the only game is two passes.</source>
        <translation>哪个点都行。永远无法落子，唯一的对局就是两次虚着。</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>有多少</translation>
    </message>
    <message>
        <source>The share of legal positions</source>
        <translation>合法局面的比例</translation>
    </message>
    <message>
        <source>Each point is empty, black or white, so N points have 3ᴺ arrangements. One is legal if every chain has a liberty. On a large board some chain nearly always lacks one:</source>
        <translation>每个点为空、黑或白，所以 N 个点有 3ᴺ 种排列。每个棋串都有气的排列才合法。在大棋盘上，几乎总有某个棋串没有气：</translation>
    </message>
    <message>
        <source>2×2: %1 positions, or %2%</source>
        <translation>2×2：%1 个局面，占 %2%</translation>
    </message>
    <message>
        <source>3×3: %1, or %2%</source>
        <translation>3×3：%1 个，占 %2%</translation>
    </message>
    <message>
        <source>5×5: %1, or %2%</source>
        <translation>5×5：%1 个，占 %2%</translation>
    </message>
    <message>
        <source>19×19: about 2.08 × 10¹⁷⁰, or 1.2%, as computed by John Tromp</source>
        <translation>19×19：约 2.08 × 10¹⁷⁰ 个，占 1.2%，由 John Tromp 算出</translation>
    </message>
    <message>
        <source>No game can have more stones than there are legal positions.</source>
        <translation>任何对局的落子数都不会超过合法局面数。</translation>
    </message>
    <message>
        <source>How many of the 9 arrangements on two points are legal?</source>
        <translation>两个点的 9 种排列中有几种合法？</translation>
    </message>
    <message>
        <source>The empty board, and the four with one stone.</source>
        <translation>空棋盘，以及只有一子的四种。</translation>
    </message>
    <message>
        <source>Almost every game is enormous</source>
        <translation>几乎每局棋都极长</translation>
    </message>
    <message>
        <source>Two points allow %1 games, and three %2. For 2×2, Tromp and Farnebäck counted 386,356,909,593.</source>
        <translation>两个点有 %1 种对局，三个点有 %2 种。对于 2×2，Tromp 和 Farnebäck 数出了 386,356,909,593 种。</translation>
    </message>
    <message>
        <source>On 19×19, each of the 2¹⁵⁴ times that a comb is filled, its stones may come in any order. That alone makes more than 10 to the power 10⁴⁸ games.</source>
        <translation>在 19×19 上，梳子要填 2¹⁵⁴ 次，每次落子的顺序都可以任意。仅此一项就有超过 10 的 10⁴⁸ 次方种对局。</translation>
    </message>
    <message>
        <source>A move has at most 362 choices, so the games of up to 10⁴⁷ moves number fewer than 10 to the power 3 × 10⁴⁷. That is no share at all. Pick a game at random from all that the rules allow, and it is all but certain to be longer.</source>
        <translation>每一手至多有 362 种选择，所以不超过 10⁴⁷ 手的对局少于 10 的 3 × 10⁴⁷ 次方种，所占比例微乎其微。从规则允许的所有对局中随机取一局，它几乎必定更长。</translation>
    </message>
    <message>
        <source>NoGo and its regions</source>
        <translation>不围棋及其区域</translation>
    </message>
    <message>
        <source>The one rule</source>
        <translation>唯一的规则</translation>
    </message>
    <message>
        <source>Nothing may be captured</source>
        <translation>不许提子</translation>
    </message>
    <message>
        <source>In NoGo the players take turns to place a stone, and **every chain must keep a liberty**, yours and the opponent's alike. So there is no capture and no suicide, and stones never leave the board. Whoever cannot move loses.</source>
        <translation>在不围棋中双方轮流落子，**每个棋串都必须保有气**，己方和对方的都一样。所以既没有提子也没有自杀，棋子永远不会离开棋盘。无处可下的一方输。</translation>
    </message>
    <message>
        <source>In Go that would be a capture. In NoGo, to threaten a chain is to lose a point to play on.</source>
        <translation>在围棋中那是提子。在不围棋中，威胁一个棋串就等于失去一个可下的点。</translation>
    </message>
    <message>
        <source>A first game</source>
        <translation>第一局</translation>
    </message>
    <message>
        <source>A point that is forbidden once stays forbidden. The art is to spoil points for the opponent, and to keep them for yourself.</source>
        <translation>一个点一旦被禁，就永远被禁。诀窍在于破坏对方可下的点，同时为自己保留。</translation>
    </message>
    <message>
        <source>White may play at neither end. Black could still fill one of them.</source>
        <translation>白方两端都不能下。黑方还可以填其中一端。</translation>
    </message>
    <message>
        <source>Points for one player</source>
        <translation>只属于一方的点</translation>
    </message>
    <message>
        <source>Yours, theirs, nobody's</source>
        <translation>你的、对方的、谁也不属的</translation>
    </message>
    <message>
        <source>A point inside your own stones is suicide for the opponent, so it is yours alone. So is the last liberty of your own chain, if a stone there finds another.</source>
        <translation>被你的棋子围住的点对对方是自杀，所以只属于你。你自己棋串的最后一口气也是如此，只要下在那里还能得到别的气。</translation>
    </message>
    <message>
        <source>The diamonds mark the points that only one colour may play. They are moves in store.</source>
        <translation>菱形标出只有一方能下的点。它们是储备的手数。</translation>
    </message>
    <message>
        <source>A1 and C1 are both Black's alone. How many moves can Black really make there?</source>
        <translation>A1 和 C1 都只属于黑方。黑方在那里实际能下几手？</translation>
    </message>
    <message>
        <source>The chain must keep one of its two liberties.</source>
        <translation>这个棋串必须保留两口气中的一口。</translation>
    </message>
    <message>
        <source>Dead squares</source>
        <translation>死点</translation>
    </message>
    <message>
        <source>A point where neither may play is a **dead square**. It stays empty for good, so every chain that touches it is safe for the rest of the game.</source>
        <translation>双方都不能下的点叫做**死点**。它永远是空的，所以与它相邻的棋串在此后的对局中都是安全的。</translation>
    </message>
    <message>
        <source>Find the dead square.</source>
        <translation>找出死点。</translation>
    </message>
    <message>
        <source>Reading a value</source>
        <translation>读懂值</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>零</translation>
    </message>
    <message>
        <source>Every position has a **value**, which says who wins it and how it behaves beside others. Values are from Black's side.</source>
        <translation>每个局面都有一个**值**，它说明谁胜，以及该局面与其他局面并列时的表现。值从黑方的角度计。</translation>
    </message>
    <message>
        <source>The value 0 means that whoever starts loses. Four points in a row are %1: the second player always has an answer.</source>
        <translation>值为 0 表示先下的一方输。一排四个点是 %1：后手总有应手。</translation>
    </message>
    <message>
        <source>Black has started. You are White: win.</source>
        <translation>黑方已先下。你执白，请获胜。</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Two points hold exactly one move, for whoever takes it. That value is %1, **star**, and the first player wins it.</source>
        <translation>两个点恰好容纳一手，谁下归谁。这个值是 %1，叫做**星**，先手胜。</translation>
    </message>
    <message>
        <source>What are two such strips worth together?</source>
        <translation>两条这样的单行棋盘合起来值多少？</translation>
    </message>
    <message>
        <source>One each, and the first player is out of moves.</source>
        <translation>各下一手，先手就无处可下了。</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数</translation>
    </message>
    <message>
        <source>A whole number counts spare moves: positive for Black, and negative for White. They add as numbers do.</source>
        <translation>整数表示多出的手数：正数属于黑方，负数属于白方。它们像普通的数一样相加。</translation>
    </message>
    <message>
        <source>What is this board worth?</source>
        <translation>这个棋盘值多少？</translation>
    </message>
    <message>
        <source>Black wins, whoever starts.</source>
        <translation>无论谁先，黑方胜。</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>On three points, Black's best move leaves 1 and White's leaves −1. That is written %1, or %2, with Black's options before the bar and White's after it.</source>
        <translation>在三个点上，黑方的最佳着法留下 1，白方的留下 −1。记作 %1 或 %2，竖线前是黑方的选项，竖线后是白方的。</translation>
    </message>
    <message>
        <source>Such a **switch** is urgent. A number can wait, because a move there only spends it.</source>
        <translation>这样的**转换**是急所。数可以等，因为在那里落子只会消耗它。</translation>
    </message>
    <message>
        <source>That makes 1 − 1 = 0, with White to move.</source>
        <translation>这样得到 1 − 1 = 0，且轮到白方。</translation>
    </message>
    <message>
        <source>Strips</source>
        <translation>单行棋盘</translation>
    </message>
    <message>
        <source>A period of three?</source>
        <translation>周期为三？</translation>
    </message>
    <message>
        <source>Here are the empty strips of one to six points, with their values: %1, %2, %3, and then again %4, %5, %6.</source>
        <translation>这是一至六个点的空的单行棋盘及其值：%1、%2、%3，然后又是 %4、%5、%6。</translation>
    </message>
    <message>
        <source>It looks like a law, and it says that seven points are 0, a loss for whoever starts.</source>
        <translation>这看起来像一条规律，照此七个点应是 0，先下的一方输。</translation>
    </message>
    <message>
        <source>It breaks at seven</source>
        <translation>到七就不成立了</translation>
    </message>
    <message>
        <source>Seven points are worth %1, and the first player wins.</source>
        <translation>七个点值 %1，先手胜。</translation>
    </message>
    <message>
        <source>You are Black. Break the pattern: play and win.</source>
        <translation>你执黑。请打破规律，下赢这局。</translation>
    </message>
    <message>
        <source>Eight points are %1, and soon the values explode: that of 16 points has 5,332 different games inside it.</source>
        <translation>八个点是 %1，此后值很快就急剧膨胀：16 个点的值里含有 5,332 个不同的博弈。</translation>
    </message>
    <message>
        <source>Three by three</source>
        <translation>三乘三</translation>
    </message>
    <message>
        <source>Every first move wins</source>
        <translation>第一手怎么下都赢</translation>
    </message>
    <message>
        <source>The 3×3 board is worth %1, like two points in a row. Corner, side or centre: every first move wins, so you cannot go wrong at the start. Afterwards you can.</source>
        <translation>3×3 棋盘值 %1，和一排两个点一样。角、边、中心，第一手怎么下都赢，所以开头不会出错。之后就会了。</translation>
    </message>
    <message>
        <source>A wall that breathes</source>
        <translation>会呼吸的墙</translation>
    </message>
    <message>
        <source>Two regions, one chain</source>
        <translation>两个区域，一个棋串</translation>
    </message>
    <message>
        <source>A stone cuts this strip into two **regions**. It is tempting to value each as a small empty board, and add.</source>
        <translation>一颗棋子把这一行分成两个**区域**。人们很容易想把每个区域当作小的空棋盘求值，再相加。</translation>
    </message>
    <message>
        <source>But the stone has a liberty in each. Step on: when Black fills one, the other becomes the last, and White may no longer play there. A move on the left has changed the rules on the right. The chain is **shared**, and it couples the regions.</source>
        <translation>但这颗棋子在两边各有一口气。前进一手看看：黑方填掉一口，另一口就成了最后一口，白方便不能再下在那里。左边的一手改变了右边的规则。这个棋串是**共享**的，它把两个区域耦合起来。</translation>
    </message>
    <message>
        <source>See for yourself</source>
        <translation>亲自看看</translation>
    </message>
    <message>
        <source>This wall had one liberty on the left and two on the right. White has filled one on the right, and Black the one on the left.</source>
        <translation>这堵墙原本左边有一口气，右边有两口。白方填了右边的一口，黑方填了左边的那口。</translation>
    </message>
    <message>
        <source>Does coupling matter?</source>
        <translation>耦合有影响吗？</translation>
    </message>
    <message>
        <source>It may cancel</source>
        <translation>可能抵消</translation>
    </message>
    <message>
        <source>Each region here is two points, worth %1 as an empty board, and the two stars add to %2. The whole is %3 too.</source>
        <translation>这里每个区域有两个点，作为空棋盘值 %1，两个星相加为 %2。整体也是 %3。</translation>
    </message>
    <message>
        <source>The chain is shared, but its effect cancels.</source>
        <translation>棋串是共享的，但它的作用抵消了。</translation>
    </message>
    <message>
        <source>It may matter</source>
        <translation>可能有影响</translation>
    </message>
    <message>
        <source>Move the stone one point. As empty boards the regions are 0 and %1, which add to %2: a win for whoever starts.</source>
        <translation>把棋子挪一个点。作为空棋盘，两个区域是 0 和 %1，相加为 %2：先手胜。</translation>
    </message>
    <message>
        <source>But the whole is %1, and White loses even moving first. The coupling matters.</source>
        <translation>但整体是 %1，白方即使先下也输。耦合是有影响的。</translation>
    </message>
    <message>
        <source>The criterion</source>
        <translation>判据</translation>
    </message>
    <message>
        <source>No shared chain</source>
        <translation>无共享棋串</translation>
    </message>
    <message>
        <source>Regions can reach each other only through the liberties of a chain. So **if no chain has liberties in two regions, they add**. Symmetry and the look of the wall are beside the point.</source>
        <translation>区域之间只能通过棋串的气相互影响。所以**若没有棋串在两个区域都有气，它们就可加**。对称性和墙的样子都无关紧要。</translation>
    </message>
    <message>
        <source>One caution: each region must be taken **walled**, with the chains that touch it. Here the walled regions add up to the whole, %1. As **bare**, empty boards they add to %2, which is wrong.</source>
        <translation>有一点要注意：每个区域都必须**带墙**来取，即连同与之相邻的棋串。这里带墙区域之和等于整体 %1。若当作**裸**的空棋盘，和是 %2，那就错了。</translation>
    </message>
    <message>
        <source>Slack ties</source>
        <translation>松弛纽带</translation>
    </message>
    <message>
        <source>A shared chain that touches a dead square can never run out of liberties. Its tie is slack, and no move reaches across it.</source>
        <translation>与死点相邻的共享棋串永远不会没有气。它的纽带是松弛的，任何着法都无法通过它产生影响。</translation>
    </message>
    <message>
        <source>Even so, cutting the board takes that dead liberty away. Each walled region alone is 0, but the whole is not.</source>
        <translation>即便如此，切开棋盘会拿走死点这口气。每个带墙区域单独都是 0，整体却不是。</translation>
    </message>
    <message>
        <source>What is the whole worth?</source>
        <translation>整体值多少？</translation>
    </message>
    <message>
        <source>Black may fill A1, because the chain keeps C1 for ever.</source>
        <translation>黑方可以填 A1，因为棋串永远保有 C1。</translation>
    </message>
    <message>
        <source>Thickness and colour</source>
        <translation>厚度与颜色</translation>
    </message>
    <message>
        <source>A thick wall</source>
        <translation>厚墙</translation>
    </message>
    <message>
        <source>Does a thicker wall keep the regions apart? No. A chain is one thing, however many stones it has, and only its liberties count. This strip is worth %1, exactly as with a wall of one stone.</source>
        <translation>更厚的墙能把区域隔开吗？不能。棋串无论有多少子都是一个整体，起作用的只有它的气。这一行值 %1，与墙只有一子时完全相同。</translation>
    </message>
    <message>
        <source>Two colours</source>
        <translation>双色</translation>
    </message>
    <message>
        <source>What insulates a strip is a change of colour. Black's chain breathes on the left and White's on the right, so nothing is shared, and the regions are independent.</source>
        <translation>能隔离单行棋盘的是颜色的变化。黑棋串的气在左边，白棋串的气在右边，没有任何共享，两个区域相互独立。</translation>
    </message>
    <message>
        <source>Each side, with its wall, is worth a star. What is the whole?</source>
        <translation>每一侧连同它的墙都值一个星。整体是多少？</translation>
    </message>
    <message>
        <source>Two rows</source>
        <translation>两行</translation>
    </message>
    <message>
        <source>On two rows, a wall of two colours can lie across the board so that each chain touches both sides. Both are shared, and the coupling matters: the whole is %1, but the walled regions do not add up to that.</source>
        <translation>在两行棋盘上，双色的墙可以横在中间，使每个棋串都与两侧相邻。两个棋串都是共享的，耦合有影响：整体是 %1，而带墙区域之和不等于它。</translation>
    </message>
    <message>
        <source>Local rules</source>
        <translation>局部规则</translation>
    </message>
    <message>
        <source>Col</source>
        <translation>Col</translation>
    </message>
    <message>
        <source>NoGo's rule is global: whether you may play here can depend on a liberty far away. Three older games on the same board look only one step.</source>
        <translation>不围棋的规则是全局的：能否下在这里，可能取决于远处的一口气。同样棋盘上的三种更早的游戏则只看相邻的点。</translation>
    </message>
    <message>
        <source>In **Col**, a stone may not touch its own colour. A wall tells its neighbours all that there is to know, so walled regions always add.</source>
        <translation>在 **Col** 中，棋子不得与同色棋子相邻。墙已把相邻的点需要知道的一切都告诉了它们，所以带墙区域总是可加的。</translation>
    </message>
    <message>
        <source>You are White. Play and win.</source>
        <translation>你执白。请下赢这局。</translation>
    </message>
    <message>
        <source>Snort</source>
        <translation>Snort</translation>
    </message>
    <message>
        <source>In **Snort**, a stone may not touch the other colour. Every stone reserves its neighbours, so it pays to move early. Here too the walled regions always add.</source>
        <translation>在 **Snort** 中，棋子不得与异色棋子相邻。每颗棋子都预留了相邻的点，所以早下有利。这里带墙区域也总是可加的。</translation>
    </message>
    <message>
        <source>Cram</source>
        <translation>Cram</translation>
    </message>
    <message>
        <source>In **Cram**, either player covers two neighbouring empty points. Colour means nothing, so covered points simply cut the board apart. Two points are %1, and four in a row %2, which offers a move to 0 and a move to star.</source>
        <translation>在 **Cram** 中，任何一方都覆盖两个相邻的空点。颜色没有意义，被覆盖的点只是把棋盘切开。两个点是 %1，一排四个点是 %2，后者可以走到 0，也可以走到星。</translation>
    </message>
    <message>
        <source>The two stars cancel.</source>
        <translation>两个星相互抵消。</translation>
    </message>
    <message>
        <source>Adding parts</source>
        <translation>独立部分相加</translation>
    </message>
    <message>
        <source>A whole board</source>
        <translation>整个棋盘</translation>
    </message>
    <message>
        <source>Late in a game, dead squares make most chains safe, and the board falls into **parts** that no move elsewhere can affect. Parts always add.</source>
        <translation>对局后期，死点使大多数棋串变得安全，棋盘分成不受别处着法影响的若干**独立部分**。独立部分总是可加的。</translation>
    </message>
    <message>
        <source>These are worth 0, %1, %2 and %3, which come to %4. No search of the whole board is needed.</source>
        <translation>这些部分的值是 0、%1、%2 和 %3，合计 %4。不需要搜索整个棋盘。</translation>
    </message>
    <message>
        <source>Black to play and win. Look for the part where a move gains most.</source>
        <translation>黑先胜。请找出落子收益最大的部分。</translation>
    </message>
    <message>
        <source>To the last move</source>
        <translation>下到最后一手</translation>
    </message>
    <message>
        <source>Now play it out. Take the hottest part, answer in a part worth 0 when the opponent starts there, and keep your numbers for last.</source>
        <translation>现在下到底。先占最热的部分；对方在值为 0 的部分先下时就在那里应；把自己的数留到最后。</translation>
    </message>
    <message>
        <source>This time you are White. Play and win.</source>
        <translation>这次你执白。请下赢这局。</translation>
    </message>
    <message>
        <source>A real game</source>
        <translation>一盘真实的棋</translation>
    </message>
    <message>
        <source>How Go players build</source>
        <translation>围棋棋手怎样围空</translation>
    </message>
    <message>
        <source>GNU Go played this game of ordinary Go against itself. Step through it: the players draw one border, and neither plays inside the other&apos;s ground.</source>
        <translation>这是 GNU Go 自我对弈的一盘普通围棋。逐手看一看：双方划出一条边界，谁也不在对方的地盘里落子。</translation>
    </message>
    <message>
        <source>In thirty such games, 43 of every 100 points of territory touched no stone of their owner. Ten points were worth about four and a half moves.</source>
        <translation>在三十盘这样的棋中，每 100 点空里有 43 点不与己方棋子相邻。十个点约值四手半。</translation>
    </message>
    <message>
        <source>How no-pass players build</source>
        <translation>无虚着围棋怎样围空</translation>
    </message>
    <message>
        <source>Our engine played this game of no-pass Go against itself. It invades before the borders close, with stones that die: each gains a move, and each answer narrows the territory.</source>
        <translation>这是我们的引擎自我对弈的一盘无虚着围棋。它在边界封闭之前就打入，打入的棋子会死：每一子都赚到一手，而每次应手都使空变窄。</translation>
    </message>
    <message>
        <source>In thirty such games it invaded about eight times a game, and GNU Go less than once. Only 27 of every 100 points lay away from their wall, and ten points were worth about five and a half moves.</source>
        <translation>在三十盘这样的棋中，它每盘约打入八次，而 GNU Go 不到一次。每 100 点中只有 27 点不靠墙，十个点约值五手半。</translation>
    </message>
    <message>
        <source>Find the dead stone</source>
        <translation>找出死子</translation>
    </message>
    <message>
        <source>Here is another finished game of Go. Before you count it, decide which stones are dead. A dead stone stays on the board, as part of the eye that it lies in.</source>
        <translation>这是另一盘下完的围棋。计数之前，先判断哪些是死子。死子留在棋盘上，算作它所在的眼的一部分。</translation>
    </message>
    <message>
        <source>One stone is dead. Type its point.</source>
        <translation>有一个死子。请输入它的位置。</translation>
    </message>
    <message>
        <source>Count it</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Black leads by %1 in area. But a wide territory is worth less than half its points, since the opponent spends moves there too.</source>
        <translation>按数子，黑方领先 %1。但宽阔的空的价值不到点数的一半，因为对方也能在其中行棋。</translation>
    </message>
    <message>
        <source>Black&apos;s territory has 26 points, and White&apos;s has 16. Each side has one group, so the taxes cancel.</source>
        <translation>黑空有 26 点，白空有 16 点。双方各有一块棋，所以还棋头相抵。</translation>
    </message>
    <message>
        <source>By about how many moves does Black lead?</source>
        <translation>黑方大约领先几手？</translation>
    </message>
    <message>
        <source>The engine estimates four. The next page shows its figures.</source>
        <translation>引擎的估计是四手。下一页会显示它的数值。</translation>
    </message>
    <message>
        <source>Win the ending</source>
        <translation>赢下终局</translation>
    </message>
    <message>
        <source>Now play it out. Cut your own territory into single points, and keep White from doing the same. Play inside White&apos;s eyes for as long as you can, and fill your own last.</source>
        <translation>现在把它下完。把自己的空分割成一个个单点，并阻止白方这样做。尽量在白方的眼里行棋，最后才填自己的眼。</translation>
    </message>
    <message>
        <source>You are Black. Win against the engine.</source>
        <translation>你执黑。请战胜引擎。</translation>
    </message>
    <message>
        <source>The relatives of no-pass Go</source>
        <translation>无虚着围棋的同类棋种</translation>
    </message>
    <message>
        <source>Suicide</source>
        <translation>自杀</translation>
    </message>
    <message>
        <source>An eye that never runs dry</source>
        <translation>永不枯竭的眼</translation>
    </message>
    <message>
        <source>Some rules let a player take the last liberty of two or more of their own stones, which then leave the board.</source>
        <translation>有些规则允许一方自填己方两子或以上的最后一口气，这些棋子随后离开棋盘。</translation>
    </message>
    <message>
        <source>Step through what that does to a two-point eye. White fills one point, then the other, and the eye is empty again: White has made two moves for nothing. Black can stop this at any time by playing there, and keeps one point.</source>
        <translation>逐手看看这对两点的眼有何影响。白方先填一点，再填另一点，眼又空了：白方白得了两手。黑方随时可以下在那里来制止，并保留一个点。</translation>
    </message>
    <message>
        <source>Without suicide this eye is worth %1. With it, the eye is worth just more than 1.</source>
        <translation>不许自杀时，这只眼值 %1。允许自杀时，它只比 1 大一点点。</translation>
    </message>
    <message>
        <source>The value is a number plus over. Type it, as in 5 + over.</source>
        <translation>它的值是一个数加上 over。请按 5 + over 的形式输入。</translation>
    </message>
    <message>
        <source>In **over** the owner may move to 0, and the invader may pass for ever.</source>
        <translation>在 **over** 中，眼的主人可以走到 0，侵入方则可以永远虚着。</translation>
    </message>
    <message>
        <source>How small is over?</source>
        <translation>over 有多小？</translation>
    </message>
    <message>
        <source>Over lies above 0, and above every multiple of up. Yet it is below every positive number.</source>
        <translation>over 大于 0，也大于“上”的任何倍数，却小于任何正数。</translation>
    </message>
    <message>
        <source>It swallows what is infinitesimal, and even itself: over + over is over. Its negative is **under**.</source>
        <translation>它会吞掉无穷小，甚至吞掉自己：over + over 仍是 over。它的相反数是 **under**。</translation>
    </message>
    <message>
        <source>What are Black&apos;s two eyes worth together?</source>
        <translation>黑方的两只眼合起来值多少？</translation>
    </message>
    <message>
        <source>Without suicide they make %1, so Black has lost almost a whole move.</source>
        <translation>不许自杀时它们合计 %1，所以黑方几乎损失了整整一手。</translation>
    </message>
    <message>
        <source>The winner changes</source>
        <translation>胜者变了</translation>
    </message>
    <message>
        <source>Without suicide the count of this board is %1, and Black loses moving first.</source>
        <translation>不许自杀时，这个局面的计数是 %1，黑方先下会输。</translation>
    </message>
    <message>
        <source>With suicide White&apos;s two eyes are worth less, and Black wins.</source>
        <translation>允许自杀时，白方两只眼的值变小，黑方获胜。</translation>
    </message>
    <message>
        <source>Prisoner return</source>
        <translation>还俘子</translation>
    </message>
    <message>
        <source>A prisoner is a move</source>
        <translation>一颗俘子就是一手</translation>
    </message>
    <message>
        <source>Now a captor keeps the stones, and may hand one back in place of a move. Each bowl is a store of moves, like an eye.</source>
        <translation>现在提子的一方保留俘子，并可交还一颗来代替落子。俘子和眼一样，是储备的手数。</translation>
    </message>
    <message>
        <source>Both groups have just two eyes, and Black holds one prisoner.</source>
        <translation>两块棋都只有两只眼，黑方持有一颗俘子。</translation>
    </message>
    <message>
        <source>A **komi** is simply prisoners that White holds at the start.</source>
        <translation>**贴目**就是白方开局时持有的俘子。</translation>
    </message>
    <message>
        <source>Invading gains nothing</source>
        <translation>侵入无利可图</translation>
    </message>
    <message>
        <source>Under the plain rules Black wins here, by spending a move inside White&apos;s larger eye.</source>
        <translation>按普通规则，黑方在白方较大的眼里花一手即可获胜。</translation>
    </message>
    <message>
        <source>Step through the same try with prisoner return. The stone gains a move, but White captures it, and hands it back. Now Black loses.</source>
        <translation>在还俘子规则下逐手看同样的尝试。这颗子赢得一手，但白方提掉它后又交还。现在黑方输了。</translation>
    </message>
    <message>
        <source>So what is a two-point eye worth now?</source>
        <translation>那么，现在两点的眼值多少？</translation>
    </message>
    <message>
        <source>No shape is better than another, and nobody has a reason to fill an eye early, or to invade one.</source>
        <translation>形状不再有优劣，谁也没有理由提早填眼或侵入对方的眼。</translation>
    </message>
    <message>
        <source>Territory, less the tax</source>
        <translation>目数减去还棋头</translation>
    </message>
    <message>
        <source>Every eye is now worth its points, and one more for each dead stone in it. That is territory as Go players count it.</source>
        <translation>现在每只眼的值等于它的点数，其中每颗死子再加一。这正是棋手所数的目。</translation>
    </message>
    <message>
        <source>One thing remains of no-pass Go: a group must keep two eyes. Here territory is level, at %1, but White has two groups.</source>
        <translation>无虚着围棋只留下一点：每块棋必须保留两只眼。这里目数之差为 %1，但白方有两块棋。</translation>
    </message>
    <message>
        <source>What is the count, for Black?</source>
        <translation>就黑方而言，计数是多少？</translation>
    </message>
    <message>
        <source>Join two sides</source>
        <translation>连通两边</translation>
    </message>
    <message>
        <source>**Gonnect**, by João Pedro Neto, is Go without passing or suicide. One chain that joins two opposite sides wins, in either direction. So does leaving the opponent no move.</source>
        <translation>João Pedro Neto 的 **Gonnect** 是不许虚着、不许自杀的围棋。用一个棋串连通相对的两边即获胜，横竖皆可。使对方无棋可下也算获胜。</translation>
    </message>
    <message>
        <source>On this board the first player wins, but a first stone in the corner loses.</source>
        <translation>在这个棋盘上先手获胜，但第一手下在角上会输。</translation>
    </message>
    <message>
        <source>You are Black. Win the game.</source>
        <translation>你执黑。请赢下这一局。</translation>
    </message>
    <message>
        <source>To make a game fair, the **swap rule** lets White take over Black&apos;s first stone.</source>
        <translation>为使对局公平，**交换规则**允许白方接管黑方的第一子。</translation>
    </message>
    <message>
        <source>A deadlock</source>
        <translation>僵局</translation>
    </message>
    <message>
        <source>Neto and Cameron Browne gave this position. Four groups are alive, and each player&apos;s stones block the other&apos;s in both directions. Nobody will ever connect.</source>
        <translation>这是 Neto 和 Cameron Browne 给出的局面。四块棋都是活棋，双方的棋子在两个方向上都挡住了对方。谁也无法连通。</translation>
    </message>
    <message>
        <source>So eye filling decides, and the count of no-pass Go applies.</source>
        <translation>因此胜负由填眼决定，无虚着围棋的计数在此适用。</translation>
    </message>
    <message>
        <source>So Black loses moving first, and White loses too.</source>
        <translation>所以黑方先下会输，白方先下也会输。</translation>
    </message>
    <message>
        <source>Win the deadlock</source>
        <translation>赢下僵局</translation>
    </message>
    <message>
        <source>Both connections are blocked again, and the count is %1.</source>
        <translation>双方的连通又都被阻断，计数是 %1。</translation>
    </message>
    <message>
        <source>Endless play</source>
        <translation>无休止的对局</translation>
    </message>
    <message>
        <source>Gonnect forbids only taking a ko back at once. With two kos play can go round for ever, and we call that a draw.</source>
        <translation>Gonnect 只禁止立即回提劫。有两个劫时，对局可以永远循环，我们称之为和棋。</translation>
    </message>
    <message>
        <source>Here Black draws moving first.</source>
        <translation>这里黑方先下是和棋。</translation>
    </message>
    <message>
        <source>Black to play. Keep the game going with a capture.</source>
        <translation>黑先。用提子让对局继续下去。</translation>
    </message>
    <message>
        <source>Red stones capture</source>
        <translation>红子提子</translation>
    </message>
    <message>
        <source>In **Redstone**, by Mark Steere, a stone of your own may never leave a chain without a liberty. For that you play a **red stone**, which belongs to nobody and stays for good.</source>
        <translation>在 Mark Steere 的 **Redstone** 中，己方的棋子不得使任何棋串无气。要提子须下**红子**，它不属于任何一方，并且永远留在盘上。</translation>
    </message>
    <message>
        <source>Each capture uses a point up, so no position comes twice, and there is no ko.</source>
        <translation>每次提子都用掉一个点，所以局面不会重复，也没有劫。</translation>
    </message>
    <message>
        <source>Black to play. Capture a stone.</source>
        <translation>黑先。请提掉一子。</translation>
    </message>
    <message>
        <source>Take them all</source>
        <translation>全部提光</translation>
    </message>
    <message>
        <source>You win by removing the enemy&apos;s last stone. Nobody may pass, so a player with nothing better must fill an eye, or put a red stone on the last liberty of their own chain.</source>
        <translation>提掉对方的最后一子即获胜。谁都不能虚着，所以别无良策的一方只能填眼，或在己方棋串的最后一口气上下红子。</translation>
    </message>
    <message>
        <source>Both at once</source>
        <translation>同时提掉</translation>
    </message>
    <message>
        <source>A red stone removes every chain that it leaves without a liberty, of both colours. If the enemy&apos;s last stone goes, you win, even if yours goes too.</source>
        <translation>红子会提掉所有因它而无气的棋串，不分黑白。只要对方的最后一子被提，即使你的棋子也同时被提光，仍是你获胜。</translation>
    </message>
    <message>
        <source>Two kos of ordinary Go</source>
        <translation>普通围棋中的两种劫</translation>
    </message>
    <message>
        <source>The Molasses ko</source>
        <translation>逐手看糖浆劫</translation>
    </message>
    <message>
        <source>This is ordinary Go, with passes and positional superko. The shape is our reconstruction from a description in words. The two groups on the right only supply free moves.</source>
        <translation>这是普通围棋，可以虚着，采用局面超级劫。这个棋形是我们根据文字描述复原的。右边的两块棋只用来提供自由的着手。</translation>
    </message>
    <message>
        <source>Step through it. After Black&apos;s first move, search proves each of the next three forced: any other loses the whole chain.</source>
        <translation>请逐手观看。黑方第一手之后，搜索证明接下来的三手都是必然的：其他任何下法都会丢掉整个棋串。</translation>
    </message>
    <message>
        <source>Then Black has one free move. White starts the second half, which is forced in the same way, and the shape is back.</source>
        <translation>随后黑方有一手自由的棋。白方开始后半段，同样手手必然，棋形便恢复原样。</translation>
    </message>
    <message>
        <source>White now plays K5, and Black C5 again. Where must White answer?</source>
        <translation>现在白方下 K5，黑方再下 C5。白方必须应在哪里？</translation>
    </message>
    <message>
        <source>Four moves of the ko stand between every two free ones, so the rest of the game crawls.</source>
        <translation>每两手自由的棋之间都隔着四手劫争，所以对局的其余部分进展极慢。</translation>
    </message>
    <message>
        <source>Why a pass loses</source>
        <translation>为什么虚着会输</translation>
    </message>
    <message>
        <source>This time Black passes in place of the free move, and White goes round again. Black would now need B1, but that brings back the starting position, and superko forbids it.</source>
        <translation>这次黑方以虚着代替自由的一手，白方再走一轮。黑方此时需要 B1，但那会重现起始局面，为超级劫所禁止。</translation>
    </message>
    <message>
        <source>Which moves save Black after White&apos;s D4? Type them, or the word none.</source>
        <translation>白方 D4 之后，哪些着法能救黑棋？请输入着法，没有则输入 none。</translation>
    </message>
    <message>
        <source>So each side must play a stone at every free turn, and whoever runs out of spare eyes loses a group. That is no-pass Go.</source>
        <translation>所以每逢自由的一手，双方都必须落子，先用完多余眼位的一方就会丢掉一块棋。这就是无虚着围棋。</translation>
    </message>
    <message>
        <source>The unremovable ko</source>
        <translation>寻找无法消除的劫</translation>
    </message>
    <message>
        <source>A ko is **unremovable** if neither side can afford to fill it, or to pass. We searched every board of up to 12 points for such a ko, and found none.</source>
        <translation>如果双方都既不能粘劫、也不能虚着，这个劫就是**无法消除的**。我们搜索了不超过 12 个点的所有棋盘，没有找到这样的劫。</translation>
    </message>
    <message>
        <source>The nearest that we found has two kos, and no smaller board has such a pair. Whoever fills a ko loses the whole chain.</source>
        <translation>我们找到的最接近的棋形有两个劫，更小的棋盘上没有这样的一对。谁粘劫，谁就丢掉整个棋串。</translation>
    </message>
    <message>
        <source>Step through it. Once Black has taken one ko and White the other, Black cannot pass either: White takes again, and Black&apos;s answer would bring back the starting position.</source>
        <translation>请逐手观看。黑方提一个劫、白方提另一个之后，黑方连虚着也不行：白方再提，黑方的应手就会重现起始局面。</translation>
    </message>
    <message>
        <source>After Black takes at A3, which move saves White?</source>
        <translation>黑方在 A3 提劫后，哪一手能救白棋？</translation>
    </message>
    <message>
        <source>As in the Molasses ko, a stone played anywhere else would make the position new. So the game goes to whoever has more of those.</source>
        <translation>与糖浆劫一样，在别处落一子就能使局面变新。所以这类着手较多的一方获胜。</translation>
    </message>
</context>
</TS>
