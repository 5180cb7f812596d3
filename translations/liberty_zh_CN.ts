<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AnatomyOverlay</name>
    <message>
        <source>Roles</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>What is frozen, what is being filled, and the control.</source>
        <translation>哪里被冻结、哪里正在填入，以及控制点。</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>Frozen: it holds the count, and nothing here changes for now.</source>
        <translation>冻结：它保存着计数，这里暂时不会变化。</translation>
    </message>
    <message>
        <source>being filled</source>
        <translation>正在填入</translation>
    </message>
    <message>
        <source>Being filled: the next stones go here.</source>
        <translation>正在填入：接下来的棋子落在这里。</translation>
    </message>
    <message>
        <source>control</source>
        <translation>控制点</translation>
    </message>
    <message>
        <source>The control: it tells which part is frozen, and what the other is doing.</source>
        <translation>控制点：它表明哪一部分被冻结、另一部分在做什么。</translation>
    </message>
</context>
<context>
    <name>BestMovesOverlay</name>
    <message>
        <source>Best moves</source>
        <translation>最佳着法</translation>
    </message>
    <message>
        <source>Where the player to move does best, and what that move takes from the player&apos;s store.</source>
        <translation>轮到的一方在何处落子最好，以及这一手会消耗多少储备。</translation>
    </message>
    <message>
        <source>best move</source>
        <translation>最佳着法</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>%1 wins here, as search has proved</source>
        <translation>搜索已证明：%1下在这里获胜</translation>
    </message>
    <message>
        <source>By the estimate, %1&apos;s move here %2</source>
        <translation>据估计，%1下在这里：%2</translation>
    </message>
    <message>
        <source>%1&apos;s move here %2, and wins</source>
        <translation>%1下在这里：%2，获胜</translation>
    </message>
    <message>
        <source>%1&apos;s move here %2, and loses</source>
        <translation>%1下在这里：%2，落败</translation>
    </message>
    <message>
        <source>looks best</source>
        <translation>看来最佳</translation>
    </message>
    <message>
        <source>The best move by trial games, or by a count that is not exact.</source>
        <translation>根据模拟对局或不精确的计数得出的最佳着法。</translation>
    </message>
</context>
<context>
    <name>CandidatesOverlay</name>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>estimated best, in %</source>
        <translation>估计最佳（%）</translation>
    </message>
    <message>
        <source>proved win</source>
        <translation>已证明获胜</translation>
    </message>
    <message>
        <source>The player to move wins by playing here.</source>
        <translation>轮到的一方下在这里获胜。</translation>
    </message>
    <message>
        <source>%1 wins at %2. That is proved.</source>
        <translation>%1下在 %2 可获胜，这已得到证明。</translation>
    </message>
    <message>
        <source>The moves that look best, with the player&apos;s estimated chances after each. Point at one to see the play that may follow.</source>
        <translation>看起来最好的着法，以及下完后该方的估计胜率。指向其中一个可查看后续变化。</translation>
    </message>
    <message>
        <source>After %2, %1&apos;s chances are about %3%.</source>
        <translation>下在 %2 之后，%1的胜率约为 %3%。</translation>
    </message>
</context>
<context>
    <name>CapturesOverlay</name>
    <message>
        <source>Captures</source>
        <translation>提子</translation>
    </message>
    <message>
        <source>Captured stones fade away.</source>
        <translation>被提的棋子会淡出。</translation>
    </message>
    <message>
        <source>captured</source>
        <translation>被提</translation>
    </message>
    <message>
        <source>The last move took this stone off the board.</source>
        <translation>上一手把这颗棋子提走了。</translation>
    </message>
</context>
<context>
    <name>CheckWords</name>
    <message>
        <source>The file was not checked to its end. %1</source>
        <translation>文件未检查完。%1</translation>
    </message>
    <message>
        <source>The engine confirms the file&apos;s claims (%1) and tasks (%2).</source>
        <translation>引擎已确认文件中的论断（%1）和习题（%2）。</translation>
    </message>
    <message>
        <source>Tasks that rest on the author&apos;s word: %1.</source>
        <translation>以作者答案为准的习题：%1。</translation>
    </message>
</context>
<context>
    <name>ComparisonOverlay</name>
    <message>
        <source>proof</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>These points are enough to tell the two moments apart.</source>
        <translation>仅凭这些点就能区分两个时刻。</translation>
    </message>
    <message>
        <source>also differs</source>
        <translation>也不同</translation>
    </message>
    <message>
        <source>This point differs from the pinned moment too.</source>
        <translation>这个点也与固定的时刻不同。</translation>
    </message>
    <message>
        <source>Empty at the pinned moment</source>
        <translation>在固定的时刻为空</translation>
    </message>
    <message>
        <source>Black at the pinned moment</source>
        <translation>在固定的时刻为黑子</translation>
    </message>
    <message>
        <source>White at the pinned moment</source>
        <translation>在固定的时刻为白子</translation>
    </message>
</context>
<context>
    <name>CouplingOverlay</name>
    <message>
        <source>Coupling</source>
        <translation>耦合</translation>
    </message>
    <message>
        <source>A shared chain has liberties in several regions, and ties them together.</source>
        <translation>共享棋串在多个区域都有气，把这些区域联系在一起。</translation>
    </message>
    <message>
        <source>Shared by regions %1. %2</source>
        <translation>由区域 %1 共享。%2</translation>
    </message>
</context>
<context>
    <name>DigitsOverlay</name>
    <message>
        <source>Digits</source>
        <translation>数位</translation>
    </message>
    <message>
        <source>The digits of the number that the board spells.</source>
        <translation>棋盘所表示的数的各个数位。</translation>
    </message>
    <message>
        <source>digit</source>
        <translation>数位</translation>
    </message>
    <message>
        <source>Digit %1 of %2, from the lowest</source>
        <translation>从最低位起第 %1 位，共 %2 位</translation>
    </message>
</context>
<context>
    <name>EndingExamples</name>
    <message>
        <source>Counting</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Eyes are moves</source>
        <translation>眼就是手数</translation>
    </message>
    <message>
        <source>The group tax</source>
        <translation>还棋头</translation>
    </message>
    <message>
        <source>Invade the big eye</source>
        <translation>侵入大眼</translation>
    </message>
    <message>
        <source>Two halves make a move</source>
        <translation>两个半手合成一手</translation>
    </message>
    <message>
        <source>Won by an infinitesimal</source>
        <translation>以无穷小量获胜</translation>
    </message>
    <message>
        <source>Larger eyes</source>
        <translation>更大的眼</translation>
    </message>
    <message>
        <source>Where the count fails</source>
        <translation>计数失效之处</translation>
    </message>
    <message>
        <source>A group with one eye</source>
        <translation>只有一只眼的棋块</translation>
    </message>
    <message>
        <source>A false eye</source>
        <translation>假眼</translation>
    </message>
    <message>
        <source>A seki</source>
        <translation>双活</translation>
    </message>
    <message>
        <source>The bent three in the corner</source>
        <translation>角上的曲三</translation>
    </message>
    <message>
        <source>A wall in atari</source>
        <translation>被打吃的墙</translation>
    </message>
    <message>
        <source>A random ending</source>
        <translation>随机终局</translation>
    </message>
    <message>
        <source>On %1 × %1</source>
        <translation>%1 × %1 棋盘</translation>
    </message>
    <message>
        <source>A whole game</source>
        <translation>完整对局</translation>
    </message>
    <message>
        <source>On %1 × %2</source>
        <translation>%1 × %2 棋盘</translation>
    </message>
    <message>
        <source>A finished game of Go</source>
        <translation>一盘下完的围棋</translation>
    </message>
    <message>
        <source>The relatives</source>
        <translation>同类棋种</translation>
    </message>
    <message>
        <source>An ending with suicide</source>
        <translation>允许自杀的终局</translation>
    </message>
    <message>
        <source>An ending with prisoner return</source>
        <translation>可还俘子的终局</translation>
    </message>
    <message>
        <source>Prisoner return on 9 × 9</source>
        <translation>9 × 9 还俘子</translation>
    </message>
    <message>
        <source>Gonnect on 9 × 9</source>
        <translation>9 × 9 的 Gonnect</translation>
    </message>
    <message>
        <source>A deadlock in Gonnect</source>
        <translation>Gonnect 的僵局</translation>
    </message>
    <message>
        <source>Redstone on 9 × 9</source>
        <translation>9 × 9 的 Redstone</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>When regions add</source>
        <translation>区域何时可加</translation>
    </message>
    <message>
        <source>A coupling that matters</source>
        <translation>有影响的耦合</translation>
    </message>
    <message>
        <source>A coupling that cancels</source>
        <translation>相互抵消的耦合</translation>
    </message>
    <message>
        <source>A slack tie</source>
        <translation>松弛纽带</translation>
    </message>
    <message>
        <source>No shared chain, yet the bare regions do not add</source>
        <translation>没有共享棋串，裸区域却不可加</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>A thin wall</source>
        <translation>薄墙</translation>
    </message>
    <message>
        <source>A thick wall is worth the same</source>
        <translation>厚墙的值相同</translation>
    </message>
    <message>
        <source>Two colours insulate a strip</source>
        <translation>双色墙能隔离单行棋盘</translation>
    </message>
    <message>
        <source>Two colours do not insulate two rows</source>
        <translation>双色墙不能隔离两行棋盘</translation>
    </message>
    <message>
        <source>Endgames</source>
        <translation>残局</translation>
    </message>
    <message>
        <source>An endgame on 9×9</source>
        <translation>9×9 残局</translation>
    </message>
    <message>
        <source>An endgame on 19×19</source>
        <translation>19×19 残局</translation>
    </message>
    <message>
        <source>Empty strips</source>
        <translation>空的单行棋盘</translation>
    </message>
    <message>
        <source>Empty rectangles</source>
        <translation>空的矩形棋盘</translation>
    </message>
    <message>
        <source>Local games</source>
        <translation>局部规则游戏</translation>
    </message>
    <message>
        <source>Col: the wall that matters in NoGo does not here</source>
        <translation>Col：在不围棋中有影响的墙在此无影响</translation>
    </message>
    <message>
        <source>Col: half a move for White</source>
        <translation>Col：白方多半手</translation>
    </message>
    <message>
        <source>Snort: a hot game</source>
        <translation>Snort：热博弈</translation>
    </message>
    <message>
        <source>Cram: every value is a nimber</source>
        <translation>Cram：每个值都是尼姆数</translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message>
        <source>Domineering: Black lays upright, White flat</source>
        <translation>Domineering：黑方竖放，白方横放</translation>
    </message>
    <message>
        <source>Clobber: every value is infinitesimal</source>
        <translation>Clobber：每个值都是无穷小</translation>
    </message>
</context>
<context>
    <name>ExhibitOverlay</name>
    <message>
        <source>%1&apos;s best first move</source>
        <translation>%1的最佳首着</translation>
    </message>
    <message>
        <source>No other move of this player in the eye is better, whatever else is on the board.</source>
        <translation>无论棋盘别处如何，这一方在眼内都没有更好的着法。</translation>
    </message>
    <message>
        <source>%1 here leaves %2</source>
        <translation>%1下在这里，剩下 %2</translation>
    </message>
</context>
<context>
    <name>EyeWords</name>
    <message>
        <source>from %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>stops from %1 to %2</source>
        <translation>停止值从 %1 到 %2</translation>
    </message>
    <message>
        <source>≈ %1</source>
        <translation>≈ %1</translation>
    </message>
    <message>
        <source>%1 … %2</source>
        <translation>%1 … %2</translation>
    </message>
    <message>
        <source>gains %1</source>
        <translation>收益 %1</translation>
    </message>
    <message>
        <source>costs %1</source>
        <translation>代价 %1</translation>
    </message>
    <message>
        <source>%1: above %2, and below every number above %2</source>
        <translation>%1：大于 %2，且小于任何大于 %2 的数</translation>
    </message>
    <message>
        <source>%1: below %2, and above every number below %2</source>
        <translation>%1：小于 %2，且大于任何小于 %2 的数</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
</context>
<context>
    <name>EyesOverlay</name>
    <message>
        <source>Eyes</source>
        <translation>眼</translation>
    </message>
    <message>
        <source>An eye is a store of moves. Its value says how many its owner gets out of it, less the opponent&apos;s.</source>
        <translation>眼是手数的储备。它的值是眼的主人能从中得到的手数减去对方得到的手数。</translation>
    </message>
    <message>
        <source>White&apos;s eye</source>
        <translation>白方的眼</translation>
    </message>
    <message>
        <source>Either player can spend a move here.</source>
        <translation>任何一方都可以在此下一手。</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>?</source>
        <translation>?</translation>
    </message>
    <message>
        <source>To %1 this eye is worth %2</source>
        <translation>这只眼对%1值 %2</translation>
    </message>
    <message>
        <source>Black&apos;s eye</source>
        <translation>黑方的眼</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>单官</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>死子</translation>
    </message>
    <message>
        <source>A dead stone is part of the eye that it lies in.</source>
        <translation>死子属于它所在的眼。</translation>
    </message>
    <message>
        <source>in doubt</source>
        <translation>死活未明</translation>
    </message>
    <message>
        <source>This chain lives in some trial games and dies in others.</source>
        <translation>这个棋串在有些模拟对局中活，在另一些中死。</translation>
    </message>
    <message>
        <source>≈ %1</source>
        <translation>≈ %1</translation>
    </message>
</context>
<context>
    <name>ForecastWords</name>
    <message>
        <source>The game looks even</source>
        <translation>形势看来相当</translation>
    </message>
    <message>
        <source>%1 seems to be ahead</source>
        <translation>%1似乎领先</translation>
    </message>
    <message>
        <source>%1 is ahead by about 1 move</source>
        <translation>%1领先约 1 手</translation>
    </message>
    <message>
        <source>%1 is ahead by about %2 moves</source>
        <translation>%1领先约 %2 手</translation>
    </message>
    <message>
        <source>Estimated, not proved: the program gives %1 a chance of %2%.</source>
        <translation>只是估计，未经证明：程序认为%1的胜率为 %2%。</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>休闲</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>业余好手</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>最佳应对下为和棋</translation>
    </message>
    <message>
        <source>Search has proved that neither player can force a win: play can go on for ever.</source>
        <translation>搜索已证明双方都无法强制取胜：对局可以无休止地进行。</translation>
    </message>
</context>
<context>
    <name>Frames</name>
    <message>
        <source>Move %1</source>
        <translation>第 %1 手</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>第 %1 手：%2</translation>
    </message>
</context>
<context>
    <name>HandGameOverlay</name>
    <message>
        <source>forbidden</source>
        <translation>禁着点</translation>
    </message>
    <message>
        <source>The player to move may not put a stone here. Point at it for the reason.</source>
        <translation>轮到的一方不能在此落子。指向该点可查看原因。</translation>
    </message>
</context>
<context>
    <name>LastTurnOverlay</name>
    <message>
        <source>%1 passes</source>
        <translation>%1虚着</translation>
    </message>
    <message>
        <source>last stone</source>
        <translation>最后一子</translation>
    </message>
    <message>
        <source>The stone that was played last.</source>
        <translation>最后落下的棋子。</translation>
    </message>
</context>
<context>
    <name>LegalityOverlay</name>
    <message>
        <source>Legality</source>
        <translation>合法性</translation>
    </message>
    <message>
        <source>The points where only one player, or nobody, may play.</source>
        <translation>只有一方能下或双方都不能下的点。</translation>
    </message>
</context>
<context>
    <name>LengthText</name>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 手</translation>
    </message>
    <message>
        <source>over %1 stones</source>
        <translation>超过 %1 子</translation>
    </message>
    <message>
        <source>Proved lower bound: %1 stones</source>
        <translation>已证明的下界：%1 子</translation>
    </message>
    <message>
        <source>%1 moves
%2 stones</source>
        <translation>%1 手
%2 子</translation>
    </message>
    <message>
        <source>%1 stones and %2 passes</source>
        <translation>%1 次落子和 %2 次虚着</translation>
    </message>
    <message>
        <source>%1, in %2 laps</source>
        <translation>%1，共 %2 遍</translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 minutes</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 年</translation>
    </message>
    <message>
        <source>%1 times the age of the universe</source>
        <translation>宇宙年龄的 %1 倍</translation>
    </message>
    <message>
        <source>At a move a second: %1</source>
        <translation>每秒一手需要：%1</translation>
    </message>
    <message>
        <source>At a move a second: over %1</source>
        <translation>每秒一手需要：超过 %1</translation>
    </message>
</context>
<context>
    <name>LibertiesOverlay</name>
    <message>
        <source>Liberties</source>
        <translation>气</translation>
    </message>
    <message>
        <source>A liberty is an empty point next to a chain. No chain may lose its last.</source>
        <translation>气是与棋串相邻的空点。任何棋串都不得失去最后一口气。</translation>
    </message>
    <message>
        <source>liberties</source>
        <translation>气数</translation>
    </message>
    <message>
        <source>How many empty points the chain touches. Point at it to see them.</source>
        <translation>与棋串相邻的空点数。指向棋串可看到这些点。</translation>
    </message>
    <message>
        <source>last liberty</source>
        <translation>最后一口气</translation>
    </message>
    <message>
        <source>The opponent may not play on this chain&apos;s only liberty.</source>
        <translation>对方不能下在这个棋串仅有的一口气上。</translation>
    </message>
    <message>
        <source>This chain has %1 liberties.</source>
        <translation>这个棋串有 %1 口气。</translation>
    </message>
    <message>
        <source>Liberties of this chain: %1</source>
        <translation>这个棋串的气：%1</translation>
    </message>
</context>
<context>
    <name>MarksOverlay</name>
    <message>
        <source>What the eye is worth to its owner, in moves.</source>
        <translation>这只眼对其主人值多少手。</translation>
    </message>
    <message>
        <source>part, with its value</source>
        <translation>独立部分及其值</translation>
    </message>
    <message>
        <source>No move elsewhere can affect a part.</source>
        <translation>别处的着法都不会影响独立部分。</translation>
    </message>
    <message>
        <source>Black&apos;s eye, with its value</source>
        <translation>黑方的眼及其值</translation>
    </message>
    <message>
        <source>White&apos;s eye</source>
        <translation>白方的眼</translation>
    </message>
</context>
<context>
    <name>MistakeOverlay</name>
    <message>
        <source>mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>The game went on with this move, which cost the player much.</source>
        <translation>对局接着下了这一手，损失很大。</translation>
    </message>
    <message>
        <source>better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>The move that the review prefers to the mistake.</source>
        <translation>复盘认为比失误更好的着法。</translation>
    </message>
</context>
<context>
    <name>MoveNumbers</name>
    <message>
        <source>%1 passes</source>
        <translation>%1虚着</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 在 %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
</context>
<context>
    <name>MovesOverlay</name>
    <message>
        <source>Moves</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>Where the player to move wins and loses, with best play afterwards.</source>
        <translation>此后双方都下最佳着法时，轮到的一方下在何处胜、何处负。</translation>
    </message>
    <message>
        <source>winning move</source>
        <translation>胜着</translation>
    </message>
    <message>
        <source>The player to move wins by playing here.</source>
        <translation>轮到的一方下在这里获胜。</translation>
    </message>
    <message>
        <source>losing move</source>
        <translation>败着</translation>
    </message>
    <message>
        <source>After this move the opponent can force a win.</source>
        <translation>这一手之后，对方必胜。</translation>
    </message>
    <message>
        <source>%1 wins at %2.</source>
        <translation>%1下在 %2 获胜。</translation>
    </message>
    <message>
        <source>%1 loses at %2.</source>
        <translation>%1下在 %2 落败。</translation>
    </message>
    <message>
        <source>%1 The value after it is %2</source>
        <translation>%1此后的值为 %2</translation>
    </message>
</context>
<context>
    <name>OwnershipOverlay</name>
    <message>
        <source>Map</source>
        <translation>形势</translation>
    </message>
    <message>
        <source>An estimate of who will take each point. The larger the square, the likelier.</source>
        <translation>对每个点归属的估计。方块越大，可能性越大。</translation>
    </message>
    <message>
        <source>likely Black&apos;s</source>
        <translation>多半归黑</translation>
    </message>
    <message>
        <source>likely White&apos;s</source>
        <translation>多半归白</translation>
    </message>
    <message>
        <source>%1 is likelier to take this point, by about %2%.</source>
        <translation>%1更可能占据此点，约高出 %2%。</translation>
    </message>
</context>
<context>
    <name>PartsOverlay</name>
    <message>
        <source>Parts</source>
        <translation>独立部分</translation>
    </message>
    <message>
        <source>A part is a set of playable points that no move elsewhere can affect. The values of parts always add.</source>
        <translation>独立部分是不受别处着法影响的一组可落子点。各独立部分的值总是可加的。</translation>
    </message>
    <message>
        <source>part, with its value</source>
        <translation>独立部分及其值</translation>
    </message>
    <message>
        <source>This part is worth %1</source>
        <translation>这一部分的值为 %1</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>?</source>
        <translation>?</translation>
    </message>
    <message>
        <source>{…}</source>
        <translation>{…}</translation>
    </message>
</context>
<context>
    <name>RegionsOverlay</name>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>Work that is closed before it is saved is kept here</source>
        <translation>未保存就关闭的工作保留在这里</translation>
    </message>
    <message>
        <source>&amp;Older…</source>
        <translation>更早的(&amp;O)…</translation>
    </message>
</context>
<context>
    <name>Signs</name>
    <message>
        <source>Black only</source>
        <translation>仅黑方</translation>
    </message>
    <message>
        <source>Black may play here, and White may not.</source>
        <translation>黑方可以下在这里，白方不可以。</translation>
    </message>
    <message>
        <source>White only</source>
        <translation>仅白方</translation>
    </message>
    <message>
        <source>White may play here, and Black may not.</source>
        <translation>白方可以下在这里，黑方不可以。</translation>
    </message>
    <message>
        <source>dead square</source>
        <translation>死点</translation>
    </message>
    <message>
        <source>Neither player may play here.</source>
        <translation>双方都不能下在这里。</translation>
    </message>
    <message>
        <source>region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>A region is a connected set of empty points.</source>
        <translation>区域是一组相连的空点。</translation>
    </message>
    <message>
        <source>A live tie: the chain can run short of liberties.</source>
        <translation>有效纽带：这个棋串可能气紧。</translation>
    </message>
    <message>
        <source>A slack tie: the chain touches a dead square, so it never runs out of liberties.</source>
        <translation>松弛纽带：这个棋串与死点相邻，所以永远不会没有气。</translation>
    </message>
    <message>
        <source>live tie</source>
        <translation>有效纽带</translation>
    </message>
    <message>
        <source>slack tie</source>
        <translation>松弛纽带</translation>
    </message>
</context>
<context>
    <name>StandingOverlay</name>
    <message>
        <source>red stone</source>
        <translation>红子</translation>
    </message>
    <message>
        <source>It belongs to nobody, needs no liberty, and stays for good.</source>
        <translation>它不属于任何一方，不需要气，并且永远留在盘上。</translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <translation>%1持有 %2</translation>
    </message>
    <message>
        <source>A red stone may go here: click with the right button, or press Z first.</source>
        <translation>这里可以下红子：用右键单击，或先按 Z。</translation>
    </message>
</context>
<context>
    <name>TableFigure</name>
    <message>
        <source>Further rows: %L1</source>
        <translation>其余行数：%L1</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>long form, stops %1 and %2</source>
        <translation>长式，停止值为 %1 和 %2</translation>
    </message>
</context>
<context>
    <name>ThermographPainter</name>
    <message>
        <source>Black starts</source>
        <translation>黑先</translation>
    </message>
    <message>
        <source>White starts</source>
        <translation>白先</translation>
    </message>
    <message>
        <source>← for Black</source>
        <translation>← 利于黑方</translation>
    </message>
    <message>
        <source>for White →</source>
        <translation>利于白方 →</translation>
    </message>
    <message>
        <source>temperature %1</source>
        <translation>温度 %1</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>均值 %1</translation>
    </message>
    <message>
        <source>%1: mean %2, temperature %3</source>
        <translation>%1：均值 %2，温度 %3</translation>
    </message>
</context>
<context>
    <name>ValueCopy</name>
    <message>
        <source>Copy the value as te&amp;xt</source>
        <translation>将值复制为文本(&amp;X)</translation>
    </message>
    <message>
        <source>Copy the value as &amp;LaTeX</source>
        <translation>将值复制为 LaTeX(&amp;L)</translation>
    </message>
    <message>
        <source>The value is too long for one formula.</source>
        <translation>这个值太长，写不成一个公式。</translation>
    </message>
    <message>
        <source>Copy the value for CG&amp;Suite</source>
        <translation>复制为 CGSuite 可读的值(&amp;S)</translation>
    </message>
</context>
<context>
    <name>ValueWords</name>
    <message>
        <source>True</source>
        <translation>真</translation>
    </message>
    <message>
        <source>False</source>
        <translation>假</translation>
    </message>
    <message>
        <source>This is exact.</source>
        <translation>这是精确的。</translation>
    </message>
    <message>
        <source>%1. Exactly: mean %2, temperature %3, stops %4 and %5.</source>
        <translation>%1。精确值：均值 %2，温度 %3，停止值 %4 和 %5。</translation>
    </message>
    <message>
        <source>atomic weight %1</source>
        <translation>原子量 %1</translation>
    </message>
    <message>
        <source>reduced form %1</source>
        <translation>约化形 %1</translation>
    </message>
    <message>
        <source>Only the last move is at stake, and it counts like so many ups. A total of 2 in a sum wins for Black whoever starts, and −2 for White.</source>
        <translation>所争的只是最后一手，它相当于这么多个“上”。在和中总量达到 2 则黑方先后手都胜，−2 则白方胜。</translation>
    </message>
    <message>
        <source>It is infinitesimal, with no atomic weight. Any number beside it decides the game.</source>
        <translation>它是无穷小，但没有原子量。旁边任何一个数都能决定胜负。</translation>
    </message>
    <message>
        <source>Count it as that number, and play elsewhere first. The infinitesimal that is left only settles a tie.</source>
        <translation>把它当作这个数，先下别处。剩下的无穷小只在持平时起作用。</translation>
    </message>
    <message>
        <source>Play for the score as in this simpler game. The two differ by an infinitesimal, which only settles a tie.</source>
        <translation>按这个更简单的博弈来争分。两者只差一个无穷小，它只在持平时起作用。</translation>
    </message>
    <message>
        <source>Without its infinitesimals it still has %L1 subgames, so play by its temperature.</source>
        <translation>去掉无穷小后仍有 %L1 个子博弈，所以请按温度来下。</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Nobody may pass, and whoever must fill one of two last eyes loses. Count each board: Black&apos;s eyes less White&apos;s, with a tax of two for each group. Then find a winning move.</source>
        <translation>不得虚着，被迫填掉最后两只眼之一的一方输。请计算每个局面：黑方的眼减去白方的眼，每块棋扣除还棋头 2。然后找出一手胜着。</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>%1. The count is %2. %3 wins at %4.</source>
        <translation>%1. 计数为 %2。%3下在 %4 获胜。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>%1: %2 − %3</source>
        <translation>%1：%2 − %3</translation>
    </message>
    <message>
        <source>%1. %2 to play</source>
        <translation>%1. %2先</translation>
    </message>
    <message>
        <source>Count: ________    Move: ______</source>
        <translation>计数：________    着法：______</translation>
    </message>
</context>
<context>
    <name>board</name>
    <message>
        <source>A board of %1x%2 is outside the limits: each side has 1 to %3 points, or up to %4 on a strip.</source>
        <translation>%1x%2 的棋盘超出限制：每边为 1 至 %3 个点，单行棋盘最多 %4 个点。</translation>
    </message>
    <message>
        <source>That size is past the limit of %1x%1, or 1x%2 for a strip.</source>
        <translation>该尺寸超出了 %1x%1（单行棋盘为 1x%2）的限制。</translation>
    </message>
    <message>
        <source>There is no board here. Give a size such as 3x4, or rows of X, O, . and # joined by |.</source>
        <translation>这里没有棋盘。请给出 3x4 这样的尺寸，或用 | 连接的由 X、O、. 和 # 组成的各行。</translation>
    </message>
    <message>
        <source>The rows differ in length: row %1 from the top (%2) has length %3, but the first has length %4.</source>
        <translation>各行长度不同：从上数第 %1 行（%2）长度为 %3，而第一行长度为 %4。</translation>
    </message>
    <message>
        <source>Unknown character %1 at %2. A board has X (Black), O (White), . (empty) and # (off the board).</source>
        <translation>%2处有未知字符 %1。棋盘由 X（黑）、O（白）、.（空）和 #（盘外）组成。</translation>
    </message>
    <message>
        <source>The text is over 1 MB, too long for a board of at most %1x%1.</source>
        <translation>文本超过 1 MB，对于最大 %1x%1 的棋盘来说太长了。</translation>
    </message>
    <message>
        <source>%1&apos;s chain at %2 has no liberty.</source>
        <translation>%1在 %2 的棋串没有气。</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
</context>
<context>
    <name>calc</name>
    <message>
        <source>The eye %1 has no one value, because play in it can cycle. &quot;liberty eye&quot; gives its bounds.</source>
        <translation>眼 %1 没有唯一的值，因为其中的着法可能循环。“liberty eye”可给出它的上下界。</translation>
    </message>
    <message>
        <source>This board has no exact count. %1</source>
        <translation>这个棋盘没有精确的计数。%1</translation>
    </message>
    <message>
        <source>This board has no one value.</source>
        <translation>这个棋盘没有唯一的值。</translation>
    </message>
    <message>
        <source>%1 has no such option.</source>
        <translation>%1 没有这个选项。</translation>
    </message>
    <message>
        <source>A position is written as nogo(.X...), with the name of its game.</source>
        <translation>局面写作 nogo(.X...)，前面是游戏的名称。</translation>
    </message>
    <message>
        <source>This position of %1 has no value: it is not down to the filling of eyes.</source>
        <translation>%1 的这个局面没有值：它还没有进入填眼阶段。</translation>
    </message>
    <message>
        <source>A worksheet has %1 MB at most.</source>
        <translation>工作表最大为 %1 MB。</translation>
    </message>
    <message>
        <source>At most %1 boards can stand side by side.</source>
        <translation>最多可以并排 %1 个棋盘。</translation>
    </message>
    <message>
        <source>A worksheet has %1 lines at most.</source>
        <translation>工作表最多有 %1 行。</translation>
    </message>
    <message>
        <source>This file has version %1 of its format, and needs a newer Liberty Lab.</source>
        <translation>这个文件的格式版本是 %1，需要更新的 Liberty Lab。</translation>
    </message>
    <message>
        <source>That move gives up a group. In a sum it counts as no move.</source>
        <translation>这一手会放弃一块棋。在和中它不算着法。</translation>
    </message>
    <message>
        <source>%1 names a position that is open in the window, and there is none.</source>
        <translation>%1 指窗口中打开的局面，但现在没有这样的局面。</translation>
    </message>
    <message>
        <source>Not run.</source>
        <translation>未运行。</translation>
    </message>
</context>
<context>
    <name>cgt</name>
    <message>
        <source>A number overflows: numbers stay below 2^63, with denominators up to 2^62.</source>
        <translation>数值溢出：数须小于 2^63，分母最大为 2^62。</translation>
    </message>
    <message>
        <source>Black wins, whoever starts</source>
        <translation>无论谁先，黑方胜</translation>
    </message>
    <message>
        <source>White wins, whoever starts</source>
        <translation>无论谁先，白方胜</translation>
    </message>
    <message>
        <source>Whoever starts wins</source>
        <translation>先手胜</translation>
    </message>
    <message>
        <source>Whoever starts loses</source>
        <translation>先手负</translation>
    </message>
    <message>
        <source>The game is past the limit of %1 moves deep.</source>
        <translation>博弈的深度超出了 %1 手的限制。</translation>
    </message>
    <message>
        <source>The nimber is past the limit of *%1.</source>
        <translation>尼姆数超出了 *%1 的限制。</translation>
    </message>
    <message>
        <source>The store of games is full.</source>
        <translation>博弈存储已满。</translation>
    </message>
    <message>
        <source>an operator or the end</source>
        <translation>运算符或结尾</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a multiple of down, and cannot be defined.</source>
        <translation>“%1”是 down 的倍数，不能另行定义。</translation>
    </message>
    <message>
        <source>The expression is nested past the limit of %1.</source>
        <translation>表达式的嵌套超出了 %1 层的限制。</translation>
    </message>
    <message>
        <source>&apos;,&apos;, &apos;|&apos; or &apos;}&apos;</source>
        <translation>“,”、“|”或“}”</translation>
    </message>
    <message>
        <source>These braces need a bar between Left&apos;s options and Right&apos;s.</source>
        <translation>这对花括号中，左方与右方的选项之间需要一条竖线。</translation>
    </message>
    <message>
        <source>It is unclear which bar divides the game: add braces or a bar.</source>
        <translation>无法确定哪条竖线分隔该博弈：请加上花括号或竖线。</translation>
    </message>
    <message>
        <source>a game</source>
        <translation>一个博弈</translation>
    </message>
    <message>
        <source>The name &apos;%1&apos; is unknown.</source>
        <translation>名称“%1”未知。</translation>
    </message>
    <message>
        <source>A game is cooled by a number that is not negative.</source>
        <translation>冷却博弈所用的数不能为负。</translation>
    </message>
    <message>
        <source>&apos;%1&apos;</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>The expression is past the limit of 1 MB.</source>
        <translation>表达式超出了 1 MB 的限制。</translation>
    </message>
    <message>
        <source>Write a fraction such as 1/2, not a decimal.</source>
        <translation>请写成 1/2 这样的分数，不要用小数。</translation>
    </message>
    <message>
        <source>The denominator of a fraction must be a power of two.</source>
        <translation>分数的分母必须是 2 的幂。</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Expected %1, but the expression ends.</source>
        <translation>应为%1，但表达式已结束。</translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>应为%1，却遇到 %2。</translation>
    </message>
    <message>
        <source>Over and under do not cancel. Their sum has no one value: both players can pass for ever, and the game is drawn.</source>
        <translation>over 与 under 不能抵消。它们的和没有单一的值：双方都能永远虚着，结果是和棋。</translation>
    </message>
    <message>
        <source>Over and under can be added, negated and compared, but only a short game can stand here.</source>
        <translation>over 与 under 可以相加、取负和比较，但这里只能是有限博弈。</translation>
    </message>
    <message>
        <source>This infinitesimal has no atomic weight: no multiple of up acts as it does. Only an all-small game is sure to have one.</source>
        <translation>这个无穷小没有原子量：没有哪个“上”的倍数与它作用相同。只有全小博弈才一定有原子量。</translation>
    </message>
    <message>
        <source>Only an infinitesimal has an atomic weight, and this game has the stops %1 and %2.</source>
        <translation>只有无穷小才有原子量，而这个博弈的停止值是 %1 和 %2。</translation>
    </message>
    <message>
        <source>A game is wanted here, but this is true or false.</source>
        <translation>这里需要一个博弈，但这是真假值。</translation>
    </message>
    <message>
        <source>A game is wanted here, but this is a list. L[1] is the first of L.</source>
        <translation>这里需要一个博弈，但这是列表。L[1] 是 L 的第一项。</translation>
    </message>
    <message>
        <source>A whole number is wanted here.</source>
        <translation>这里需要一个整数。</translation>
    </message>
    <message>
        <source>Something true or false is wanted here, such as a comparison.</source>
        <translation>这里需要真假值，例如一个比较。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a function, and needs its argument in parentheses.</source>
        <translation>“%1”是函数，参数要写在括号里。</translation>
    </message>
    <message>
        <source>Only a game of the form {0 | H}, such as up, has powers.</source>
        <translation>只有形如 {0 | H} 的博弈（例如“上”）才有幂。</translation>
    </message>
    <message>
        <source>A power is from 1 to %1.</source>
        <translation>幂的范围是 1 到 %1。</translation>
    </message>
    <message>
        <source>The unit of a Norton product must be greater than 0. With any other, equal games could have unequal products.</source>
        <translation>Norton 积的单位必须大于 0，否则相等的博弈可能有不等的积。</translation>
    </message>
    <message>
        <source>The second game of an ordinal sum must be born by day %1.</source>
        <translation>序数和的第二个博弈必须在第 %1 天之前诞生。</translation>
    </message>
    <message>
        <source>the name of a function</source>
        <translation>函数名</translation>
    </message>
    <message>
        <source>This function is written %1(%2).</source>
        <translation>这个函数写作 %1(%2)。</translation>
    </message>
    <message>
        <source>A game is multiplied by a whole number. For any other, use NortonProduct.</source>
        <translation>博弈只能乘以整数。其他情况请用 NortonProduct。</translation>
    </message>
    <message>
        <source>The list is past the limit of %1 games.</source>
        <translation>列表超过了 %1 个博弈的上限。</translation>
    </message>
    <message>
        <source>The list has no item %1: its size is %2, and it is counted from 1.</source>
        <translation>列表没有第 %1 项：它有 %2 项，从 1 开始计数。</translation>
    </message>
</context>
<context>
    <name>checkpoint</name>
    <message>
        <source>It is damaged or is no checkpoint: its JSON breaks at byte %1.</source>
        <translation>它已损坏或不是检查点文件：其 JSON 在第 %1 字节处出错。</translation>
    </message>
    <message>
        <source>It is no checkpoint.</source>
        <translation>它不是检查点文件。</translation>
    </message>
    <message>
        <source>It has format version %1, and this release reads version %2.</source>
        <translation>它的格式版本是 %1，而本版本读取的是版本 %2。</translation>
    </message>
    <message>
        <source>It is damaged: its content does not match its checksum.</source>
        <translation>它已损坏：内容与校验和不符。</translation>
    </message>
    <message>
        <source>It is for another board or first player: %1.</source>
        <translation>它属于另一个棋盘或另一位先手：%1。</translation>
    </message>
</context>
<context>
    <name>command</name>
    <message>
        <source>Cannot go on from %1. %2</source>
        <translation>无法从 %1 继续。%2</translation>
    </message>
    <message>
        <source>The search did not end within %1 nodes.</source>
        <translation>搜索未能在 %1 个节点内结束。</translation>
    </message>
    <message>
        <source>There is no stone at %1 to mark.</source>
        <translation>%1 上没有可标记的棋子。</translation>
    </message>
    <message>
        <source>%1 is no option of %2.</source>
        <translation>%1 不是%2的选项。</translation>
    </message>
    <message>
        <source>%1 is no file of the kind %2.</source>
        <translation>%1 不是 %2 类型的文件。</translation>
    </message>
    <message>
        <source>%1 needs another version of Liberty Lab.</source>
        <translation>%1 需要另一个版本的 Liberty Lab。</translation>
    </message>
    <message>
        <source>%1 is damaged: its checksum does not match.</source>
        <translation>%1 已损坏：校验和不符。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is no file of the kind %2.</source>
        <translation>%1 已损坏，或不是 %2 类型的文件。</translation>
    </message>
    <message>
        <source>Two results disagree about %1. One is in %2.</source>
        <translation>关于 %1 有两个结果不一致。其中之一在 %2 中。</translation>
    </message>
    <message>
        <source>%1 holds the jobs of another question. Choose another folder.</source>
        <translation>%1 中是另一个问题的作业。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no game, mover and board.</source>
        <translation>“%1”不是游戏、行棋方和棋盘。</translation>
    </message>
</context>
<context>
    <name>figure</name>
    <message>
        <source>Cannot make a folder in %1.</source>
        <translation>无法在 %1 中创建文件夹。</translation>
    </message>
    <message>
        <source>Give two moves in order, from 0 to the end of the game.</source>
        <translation>请按顺序给出两个手数，范围从 0 到对局结束。</translation>
    </message>
    <message>
        <source>A frame takes one move or more.</source>
        <translation>每帧至少包含一手。</translation>
    </message>
    <message>
        <source>That is more than %1 frames. Take fewer moves, or more per frame.</source>
        <translation>超过了 %1 帧。请减少手数，或增加每帧的手数。</translation>
    </message>
    <message>
        <source>A part is given by two corners of this board, such as A1 and %1.</source>
        <translation>请用本棋盘上的两个对角指定局部，例如 A1 和 %1。</translation>
    </message>
    <message>
        <source>Cannot tell the format of %1. The name must end in .png, .svg, .pdf or .tex.</source>
        <translation>无法判断 %1 的格式。文件名必须以 .png、.svg、.pdf 或 .tex 结尾。</translation>
    </message>
</context>
<context>
    <name>functions</name>
    <message>
        <source>The value of a position of %1.</source>
        <translation>%1 局面的值。</translation>
    </message>
    <message>
        <source>The count of a settled ending of %1.</source>
        <translation>%1 已定型终局的计数。</translation>
    </message>
    <message>
        <source>The value of an eye in no-pass Go.</source>
        <translation>无虚着围棋中一个眼的值。</translation>
    </message>
    <message>
        <source>How many ups an infinitesimal is worth.</source>
        <translation>一个无穷小相当于多少个“上”。</translation>
    </message>
    <message>
        <source>The length of the longest run of moves in the canonical form.</source>
        <translation>规范形中最长着法序列的长度。</translation>
    </message>
    <message>
        <source>The game itself, since every result is in canonical form.</source>
        <translation>博弈本身，因为每个结果都已是规范形。</translation>
    </message>
    <message>
        <source>The game with a tax of t on each move, until it is a number.</source>
        <translation>每着征税 t 后的博弈，直到它成为数。</translation>
    </message>
    <message>
        <source>The number of distinct games in the canonical form.</source>
        <translation>规范形中不同博弈的个数。</translation>
    </message>
    <message>
        <source>The game cooled by its own temperature.</source>
        <translation>按自身温度冷却后的博弈。</translation>
    </message>
    <message>
        <source>The game with a bonus of t for each move, except in numbers.</source>
        <translation>除数以外每着奖励 t 的博弈。</translation>
    </message>
    <message>
        <source>The list of what each move gains for its player.</source>
        <translation>每一着给下棋方带来的收益的列表。</translation>
    </message>
    <message>
        <source>Whether both players can move whenever one of them can.</source>
        <translation>是否只要一方能下，双方就都能下。</translation>
    </message>
    <message>
        <source>Whether the game has an atomic weight.</source>
        <translation>博弈是否有原子量。</translation>
    </message>
    <message>
        <source>Whether both stops are 0.</source>
        <translation>两个停止值是否都是 0。</translation>
    </message>
    <message>
        <source>Whether the game is a whole number.</source>
        <translation>博弈是否为整数。</translation>
    </message>
    <message>
        <source>Whether the game is one of 0, *, *2 and so on.</source>
        <translation>博弈是否为 0、*、*2 等之一。</translation>
    </message>
    <message>
        <source>Whether the game is a number.</source>
        <translation>博弈是否为数。</translation>
    </message>
    <message>
        <source>Whether the game is a number plus an infinitesimal.</source>
        <translation>博弈是否为一个数加无穷小。</translation>
    </message>
    <message>
        <source>The list of what each of Black&apos;s moves gains.</source>
        <translation>黑方每一着的收益的列表。</translation>
    </message>
    <message>
        <source>The list of Black&apos;s moves in the canonical form.</source>
        <translation>规范形中黑方着法的列表。</translation>
    </message>
    <message>
        <source>The number that best play reaches when Black starts.</source>
        <translation>黑方先下时，最佳着法所到达的数。</translation>
    </message>
    <message>
        <source>What each copy is worth in a sum of many.</source>
        <translation>在许多份的和中，每一份的价值。</translation>
    </message>
    <message>
        <source>The negative of Tiny(G).</source>
        <translation>Tiny(G) 的负。</translation>
    </message>
    <message>
        <source>G copies of the positive game U, even if G is no integer.</source>
        <translation>正博弈 U 的 G 倍，即使 G 不是整数。</translation>
    </message>
    <message>
        <source>G : H, in which a move in the canonical form of G wipes out H.</source>
        <translation>G : H，在 G 的规范形中下一着就会消去 H。</translation>
    </message>
    <message>
        <source>The game with s in place of 1, and a bonus of t for each move outside integers.</source>
        <translation>用 s 代替 1，并在整数以外每着奖励 t 的博弈。</translation>
    </message>
    <message>
        <source>The nth power of a game {0 | H}. For up, it is also written ^&lt;n&gt;.</source>
        <translation>博弈 {0 | H} 的 n 次幂。对“上”也写作 ^&lt;n&gt;。</translation>
    </message>
    <message>
        <source>The sum of the first n powers. For up, it is also written ^[n].</source>
        <translation>前 n 个幂的和。对“上”也写作 ^[n]。</translation>
    </message>
    <message>
        <source>The simplest game that differs by only an infinitesimal.</source>
        <translation>只差一个无穷小的最简单的博弈。</translation>
    </message>
    <message>
        <source>The list of what each of White&apos;s moves gains.</source>
        <translation>白方每一着的收益的列表。</translation>
    </message>
    <message>
        <source>The list of White&apos;s moves in the canonical form.</source>
        <translation>规范形中白方着法的列表。</translation>
    </message>
    <message>
        <source>The number that best play reaches when White starts.</source>
        <translation>白方先下时，最佳着法所到达的数。</translation>
    </message>
    <message>
        <source>The number of games in a list.</source>
        <translation>列表中博弈的个数。</translation>
    </message>
    <message>
        <source>How much a move gains. It is negative for a number.</source>
        <translation>一着棋能得多少。对于数，它是负的。</translation>
    </message>
    <message>
        <source>The game {0 || 0 | -G}, which for a positive number G is far below up.</source>
        <translation>博弈 {0 || 0 | -G}。当 G 为正数时，它远小于“上”。</translation>
    </message>
</context>
<context>
    <name>gonnect</name>
    <message>
        <source>%1 has joined two opposite sides.</source>
        <translation>%1连通了相对的两边。</translation>
    </message>
    <message>
        <source>Gonnect needs a grid of at least 2×2.</source>
        <translation>Gonnect 需要至少 2×2 的棋盘。</translation>
    </message>
    <message>
        <source>Both players have joined two sides, but the game ends with the first.</source>
        <translation>双方都连通了两边，但对局在第一次连通时就已结束。</translation>
    </message>
    <message>
        <source>%1 at %2 would take the ko back at once, and bring back the position before the last move.</source>
        <translation>%1下在 %2 是立即回提劫，会重现上一手之前的局面。</translation>
    </message>
</context>
<context>
    <name>gtp</name>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>%1 refused “%2”, saying “%3”.</source>
        <translation>%1 拒绝了“%2”，回答为“%3”。</translation>
    </message>
    <message>
        <source>%1 printed “%2” after “%3”, which is no reply of the Go Text Protocol.</source>
        <translation>%1 在“%3”之后输出了“%2”，这不是 GTP 的应答。</translation>
    </message>
    <message>
        <source>%1 ended without answering “%2”.</source>
        <translation>%1 未回答“%2”就退出了。</translation>
    </message>
    <message>
        <source>%1 ended without answering “%2”. Its last words were “%3”.</source>
        <translation>%1 未回答“%2”就退出了。它最后的输出是“%3”。</translation>
    </message>
    <message>
        <source>%1 did not answer “%2” within %3 s.</source>
        <translation>%1 未在 %3 秒内回答“%2”。</translation>
    </message>
    <message>
        <source>The Go Text Protocol knows only boards of up to 25×25, without holes.</source>
        <translation>GTP 只支持不超过 25×25 且没有洞的棋盘。</translation>
    </message>
    <message>
        <source>The Go Text Protocol cannot set up a position of %1.</source>
        <translation>GTP 无法摆出%1的局面。</translation>
    </message>
    <message>
        <source>%1 answered “%2”, which is no move on this board.</source>
        <translation>%1 回答了“%2”，这不是此棋盘上的着法。</translation>
    </message>
    <message>
        <source>%1 played an illegal move. %2</source>
        <translation>%1 下了不合法的着法。%2</translation>
    </message>
    <message>
        <source>%1 does not play on %2×%3.</source>
        <translation>%1 不支持 %2×%3 的棋盘。</translation>
    </message>
    <message>
        <source>“%1” is no command. Give a program and its arguments, with quotes round any that has a space or a sign of the shell.</source>
        <translation>“%1”不是命令。请给出程序及其参数，含有空格或 shell 符号的部分要加引号。</translation>
    </message>
</context>
<context>
    <name>jobs</name>
    <message>
        <source>Internal error: %1</source>
        <translation>内部错误：%1</translation>
    </message>
</context>
<context>
    <name>lesson</name>
    <message>
        <source>The lesson says %1, but %2 is %3.</source>
        <translation>课文写的是 %1，但 %2 是 %3。</translation>
    </message>
    <message>
        <source>This task has no solution.</source>
        <translation>此题无解。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>A place is two numbers up to %1, but found &apos;%2&apos;.</source>
        <translation>位置应为两个不超过 %1 的数，却遇到“%2”。</translation>
    </message>
    <message>
        <source>There is no lesson here. A file starts with @course, @lesson and @page.</source>
        <translation>这里没有课文。文件应以 @course、@lesson 和 @page 开头。</translation>
    </message>
    <message>
        <source>%1 needs something after it.</source>
        <translation>%1 后面缺少内容。</translation>
    </message>
    <message>
        <source>This belongs on a page, after @lesson and @page.</source>
        <translation>此内容应放在页面中，位于 @lesson 和 @page 之后。</translation>
    </message>
    <message>
        <source>The page needs a @board before this.</source>
        <translation>此前页面需要有 @board。</translation>
    </message>
    <message>
        <source>This release reads lesson files of format %1 only.</source>
        <translation>此版本只能读取格式 %1 的课程文件。</translation>
    </message>
    <message>
        <source>A file holds one @course.</source>
        <translation>一个文件只能有一个 @course。</translation>
    </message>
    <message>
        <source>@course must come first.</source>
        <translation>@course 必须放在最前面。</translation>
    </message>
    <message>
        <source>This lesson has no @page.</source>
        <translation>这一课没有 @page。</translation>
    </message>
    <message>
        <source>A @page belongs to a @lesson.</source>
        <translation>@page 必须属于某个 @lesson。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is none of: %2.</source>
        <translation>“%1”不是以下任何一项：%2。</translation>
    </message>
    <message>
        <source>Only go and no-pass are played on graphs.</source>
        <translation>只有 go 和 no-pass 可以在图上进行。</translation>
    </message>
    <message>
        <source>An edge joins two different points.</source>
        <translation>一条边连接两个不同的点。</translation>
    </message>
    <message>
        <source>A page has one board, before its marks, moves and task.</source>
        <translation>每页只有一个棋盘，且位于标记、着法和习题之前。</translation>
    </message>
    <message>
        <source>The graph has %1 points, but the board has %2.</source>
        <translation>图有 %1 个点，而棋盘有 %2 个。</translation>
    </message>
    <message>
        <source>Moves cannot follow a construction or a task.</source>
        <translation>着法不能放在构造或习题之后。</translation>
    </message>
    <message>
        <source>A mark needs at least one point.</source>
        <translation>标记至少需要一个点。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be shown in this page&apos;s game.</source>
        <translation>本页的游戏不能显示“%1”。</translation>
    </message>
    <message>
        <source>A page has one task.</source>
        <translation>每页只能有一道习题。</translation>
    </message>
    <message>
        <source>A task is written as in &apos;@task win: Black to play&apos; or &apos;@task answer board: What is it worth?&apos;</source>
        <translation>习题的写法如“@task win: 黑先”或“@task answer board: 它的值是多少？”</translation>
    </message>
    <message>
        <source>This task does not suit the page&apos;s game.</source>
        <translation>此习题不适用于本页的游戏。</translation>
    </message>
    <message>
        <source>The task &apos;next&apos; needs a @construction. Other tasks on the board start from @board and @after alone.</source>
        <translation>习题“next”需要 @construction。棋盘上的其他习题只能从 @board 和 @after 开始。</translation>
    </message>
    <message>
        <source>A lesson file may have up to 1 MB.</source>
        <translation>课程文件最大为 1 MB。</translation>
    </message>
    <message>
        <source>Play can cycle there, so it has two bounds and no one value.</source>
        <translation>那里的着法可能循环，所以只有上下界，没有唯一的值。</translation>
    </message>
    <message>
        <source>The page has no board.</source>
        <translation>本页没有棋盘。</translation>
    </message>
    <message>
        <source>That board has no count.</source>
        <translation>该棋盘无法计数。</translation>
    </message>
    <message>
        <source>A value is wanted, not a comparison.</source>
        <translation>需要的是值，而不是比较。</translation>
    </message>
    <message>
        <source>%1 has no move, and loses.</source>
        <translation>%1无处可下，落败。</translation>
    </message>
    <message>
        <source>%1 could only fill one of two last eyes, and resigns.</source>
        <translation>%1只能填掉最后两只眼之一，于是认输。</translation>
    </message>
    <message>
        <source>%1 In the end %2</source>
        <translation>%1最终，%2</translation>
    </message>
    <message>
        <source>That fills one of two last eyes, and gives up the group.</source>
        <translation>这会填掉最后两只眼之一，等于放弃这块棋。</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>正确。%1</translation>
    </message>
    <message>
        <source>Right: that move wins.</source>
        <translation>正确：这一手获胜。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Choose an empty point.</source>
        <translation>请选择一个空点。</translation>
    </message>
    <message>
        <source>No: %1 may play there.</source>
        <translation>不对：%1可以下在那里。</translation>
    </message>
    <message>
        <source>That is legal, but the construction goes on with %1 at %2.</source>
        <translation>这一手合法，但该构造的下一手是%1下在 %2。</translation>
    </message>
    <message>
        <source>Right: that is how it goes on.</source>
        <translation>正确：正是这样继续的。</translation>
    </message>
    <message>
        <source>Right. The next stone is %1&apos;s.</source>
        <translation>正确。下一子由%1下。</translation>
    </message>
    <message>
        <source>Done: %1 stones, and no position twice.</source>
        <translation>完成：共 %1 子，没有局面重复。</translation>
    </message>
    <message>
        <source>Neither colour can play, so the game ends at stone %1.</source>
        <translation>双方都无处可下，对局在第 %1 子结束。</translation>
    </message>
    <message>
        <source>Stones so far: %1 of %2.</source>
        <translation>已下 %1 子，目标 %2 子。</translation>
    </message>
    <message>
        <source>The construction does not have so many stones left.</source>
        <translation>该构造剩下的棋子没有这么多。</translation>
    </message>
    <message>
        <source>Right: the chain had no other liberty.</source>
        <translation>正确：那个棋串没有别的气了。</translation>
    </message>
    <message>
        <source>That captures nothing. Look for a chain with one liberty.</source>
        <translation>这一手没有提子。请找只有一口气的棋串。</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>正确：%1。</translation>
    </message>
    <message>
        <source>No: it is more than that.</source>
        <translation>不对：比这大。</translation>
    </message>
    <message>
        <source>No: it is less than that.</source>
        <translation>不对：比这小。</translation>
    </message>
    <message>
        <source>No: it is neither more nor less than that, yet not the same.</source>
        <translation>不对：既不比这大，也不比这小，但也不相等。</translation>
    </message>
    <message>
        <source>No, that is not it.</source>
        <translation>不对，不是这个。</translation>
    </message>
    <message>
        <source>A claim is written [[what is shown = fact]].</source>
        <translation>论断的写法是 [[显示的内容 = 事实]]。</translation>
    </message>
    <message>
        <source>%1 is not closed by %2 on the same line.</source>
        <translation>%1 没有在同一行用 %2 闭合。</translation>
    </message>
    <message>
        <source>A page may have up to %1 moves.</source>
        <translation>每页最多 %1 手。</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1下在 %2。</translation>
    </message>
    <message>
        <source>The empty board.</source>
        <translation>空棋盘。</translation>
    </message>
    <message>
        <source>Move %1: %2 plays %3. %4.</source>
        <translation>第 %1 手：%2下在 %3。%4。</translation>
    </message>
    <message>
        <source>Move %1: %2 passes. %3.</source>
        <translation>第 %1 手：%2虚着。%3。</translation>
    </message>
    <message>
        <source>The engine cannot prove who wins here.</source>
        <translation>引擎无法证明这里谁胜。</translation>
    </message>
    <message>
        <source>Expected a whole number from 1 to %1, but found &apos;%2&apos;.</source>
        <translation>应为 1 至 %1 的整数，却遇到“%2”。</translation>
    </message>
    <message>
        <source>The board has no point &apos;%1&apos;.</source>
        <translation>棋盘上没有“%1”这个点。</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>答案是 %1。</translation>
    </message>
    <message>
        <source>From here it cannot be done.</source>
        <translation>从这里已无法完成。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>That fact is not for %1.</source>
        <translation>该事实不适用于%1。</translation>
    </message>
    <message>
        <source>This task needs at least one answer.</source>
        <translation>这道习题至少需要一个答案。</translation>
    </message>
    <message>
        <source>You have won. %1</source>
        <translation>你赢了。%1</translation>
    </message>
    <message>
        <source>%1 answers at %2.</source>
        <translation>%1应在 %2。</translation>
    </message>
    <message>
        <source>%1 The game can no longer be won.</source>
        <translation>%1这盘棋已经赢不了了。</translation>
    </message>
    <message>
        <source>%1 You can win by force.</source>
        <translation>%1你有必胜的下法。</translation>
    </message>
    <message>
        <source>%1 By the engine&apos;s estimate, %2 leads by about %3.</source>
        <translation>%1据引擎估计，%2领先约 %3。</translation>
    </message>
    <message>
        <source>Right, says the author.</source>
        <translation>按作者的答案，正确。</translation>
    </message>
    <message>
        <source>That is not the author&apos;s answer.</source>
        <translation>这不是作者的答案。</translation>
    </message>
    <message>
        <source>The author&apos;s answer is %1.</source>
        <translation>作者的答案是 %1。</translation>
    </message>
    <message>
        <source>@game must come before the page&apos;s rules and board.</source>
        <translation>@game 必须位于本页的规则和棋盘之前。</translation>
    </message>
    <message>
        <source>@rules and @bowls must come before the page&apos;s board.</source>
        <translation>@rules 和 @bowls 必须位于本页的棋盘之前。</translation>
    </message>
    <message>
        <source>The stakes of a fight are a black stone and a white one.</source>
        <translation>战斗的对象须是一颗黑子和一颗白子。</translation>
    </message>
    <message>
        <source>That fact needs a move.</source>
        <translation>该事实需要一手棋。</translation>
    </message>
    <message>
        <source>That loses: %1</source>
        <translation>这会输：%1</translation>
    </message>
    <message>
        <source>That only draws: play can go on for ever.</source>
        <translation>这只能和棋：对局可以无休止地进行。</translation>
    </message>
    <message>
        <source>Still winning. %1 Your move.</source>
        <translation>仍是胜势。%1轮到你了。</translation>
    </message>
    <message>
        <source>The %1 of this construction cannot be counted.</source>
        <translation>无法计算此构造的 %1。</translation>
    </message>
    <message>
        <source>On this board %1 takes too long to prepare for a lesson.</source>
        <translation>在这个棋盘上，%1 的准备时间太长，不能用于课程。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::AnswerPanel</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>The stops are the numbers that best play reaches when Black starts and when White does.</source>
        <translation>停止值是黑先和白先时，按最佳着法所到达的数。</translation>
    </message>
    <message>
        <source>The mean is what the position is worth on average, in moves for Black.</source>
        <translation>均值是局面的平均价值，以黑方的手数计。</translation>
    </message>
    <message>
        <source>The temperature is how much a move here gains. It is negative for a number, where a move only costs.</source>
        <translation>温度表示在此下一手的收益。对于数，落子只有代价，所以温度为负。</translation>
    </message>
    <message>
        <source>The value lists Black&apos;s best moves before the bar and White&apos;s after it. A number counts spare moves for Black, and * is one move for either player.</source>
        <translation>值在竖线前列出黑方的最佳着法，在竖线后列出白方的。数表示黑方多出的手数，* 表示任何一方都可下的一手。</translation>
    </message>
    <message>
        <source>Copy the value</source>
        <translation>复制值</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Not a legal position</source>
        <translation>不是合法局面</translation>
    </message>
    <message>
        <source>%1 wins moving first</source>
        <translation>%1先下则胜</translation>
    </message>
    <message>
        <source>%1 loses moving first</source>
        <translation>%1先下则负</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>The winner is not known</source>
        <translation>胜方未知</translation>
    </message>
    <message>
        <source>%1 The analysis waits until every chain has one.</source>
        <translation>%1每个棋串都有气之后才会开始分析。</translation>
    </message>
    <message>
        <source>%1 The analysis waits until that is put right.</source>
        <translation>%1改正之后才会开始分析。</translation>
    </message>
    <message>
        <source>%1 The value is not known.</source>
        <translation>%1值未知。</translation>
    </message>
    <message>
        <source>A form of %L1 subgames. The Form tab opens it.</source>
        <translation>含 %L1 个子博弈的规范形。可在“规范形”选项卡中展开。</translation>
    </message>
    <message>
        <source>Copies the value as text that the calculator reads. A very long one is copied with a line for each subgame.</source>
        <translation>把值复制为计算器可读的文本。很长的值按每个子博弈一行复制。</translation>
    </message>
    <message>
        <source>stops %1 and %2</source>
        <translation>停止值 %1 和 %2</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>均值 %1</translation>
    </message>
    <message>
        <source>temperature %1</source>
        <translation>温度 %1</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1（%2%）</translation>
    </message>
    <message>
        <source>Best for %1: %2</source>
        <translation>%1的最佳着法：%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>A proof is usually in reach once the largest part has %1 playable points or fewer. Here it has %2.</source>
        <translation>最大的独立部分不超过 %1 个可下的点时，通常可以得到证明。这里有 %2 个。</translation>
    </message>
    <message>
        <source>The value takes far longer than the winner. It is usually in reach once the largest part has %1 playable points or fewer. Here it has %2.</source>
        <translation>求值比判定胜负慢得多。最大的独立部分不超过 %1 个可下的点时，通常可以求出。这里有 %2 个。</translation>
    </message>
    <message>
        <source>Working out the value.</source>
        <translation>正在求值。</translation>
    </message>
    <message>
        <source>The whole form has %L1 subgames.</source>
        <translation>完整形式有 %L1 个子博弈。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::AtlasPage</name>
    <message>
        <source>Values of the empty strips</source>
        <translation>空的单行棋盘的值</translation>
    </message>
    <message>
        <source>Empty boards by rows and columns</source>
        <translation>按行数和列数排列的空棋盘</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>with period 3</source>
        <translation>按周期 3</translation>
    </message>
    <message>
        <source>value unknown</source>
        <translation>值未知</translation>
    </message>
    <message>
        <source>Rows down, columns across. Shaded cells were computed by this program.</source>
        <translation>纵向为行数，横向为列数。着色的格子由本程序算出。</translation>
    </message>
    <message>
        <source>Hatched ones are quoted from Martin Müller&apos;s group at the University of Alberta.</source>
        <translation>带斜线的引自阿尔伯塔大学 Martin Müller 的研究组。</translation>
    </message>
    <message>
        <source>NoGo on empty strips</source>
        <translation>空的单行棋盘上的不围棋</translation>
    </message>
    <message>
        <source>NoGo on empty rectangles</source>
        <translation>空的矩形棋盘上的不围棋</translation>
    </message>
    <message>
        <source>quoted</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>long form</source>
        <translation>长式</translation>
    </message>
    <message>
        <source>%1, right</source>
        <translation>%1，正确</translation>
    </message>
    <message>
        <source>%1, wrong</source>
        <translation>%1，错误</translation>
    </message>
    <message>
        <source>The values seem to repeat in threes, until the strip of %1.</source>
        <translation>这些值看似以 3 为周期重复，直到长度为 %1 的棋盘。</translation>
    </message>
    <message>
        <source>first wins</source>
        <translation>先手胜</translation>
    </message>
    <message>
        <source>second wins</source>
        <translation>后手胜</translation>
    </message>
    <message>
        <source>%1: not known</source>
        <translation>%1：未知</translation>
    </message>
    <message>
        <source>It is out of the atlas&apos;s reach, and we know of no published result.</source>
        <translation>它超出了图谱的计算范围，我们也不知道有已发表的结果。</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>值 %1</translation>
    </message>
    <message>
        <source>Left stop %1, temperature %2. Subgames in the canonical form: %L3.</source>
        <translation>左停止值 %1，温度 %2。规范形中的子博弈数：%L3。</translation>
    </message>
    <message>
        <source>Quoted: this outcome is published, and was not computed for the atlas.</source>
        <translation>引用：这是已发表的结果，并非为本图谱算出。</translation>
    </message>
    <message>
        <source>Exact, and computed by this program. A click on the board opens it.</source>
        <translation>精确，由本程序算出。单击棋盘可打开它。</translation>
    </message>
    <message>
        <source>On %1x%2 a first move at %3 wins. Proving that took %L4 million nodes.</source>
        <translation>在 %1x%2 上，第一手下 %3 即可获胜。证明它用了 %L4 百万个节点。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Badge</name>
    <message>
        <source>exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>Proved by a complete calculation. Nothing is rounded or guessed.</source>
        <translation>经完整计算证明，没有任何舍入或猜测。</translation>
    </message>
    <message>
        <source>Not proved: the true answer may differ.</source>
        <translation>未经证明：真实答案可能不同。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::BarChart</name>
    <message>
        <source>%1 %L2</source>
        <translation>%1 %L2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::BoardButton</name>
    <message>
        <source>Open the board %1</source>
        <translation>打开棋盘 %1</translation>
    </message>
</context>
<context>
    <name>liberty::ui::BoardCard</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>棋盘 %1</translation>
    </message>
    <message>
        <source>Game of board %1</source>
        <translation>棋盘 %1 的游戏</translation>
    </message>
    <message>
        <source>Board %1 as text</source>
        <translation>棋盘 %1 的文本</translation>
    </message>
    <message>
        <source>Type a size such as 2x3, or rows such as .X.|O.., and press Enter.</source>
        <translation>输入 2x3 这样的大小，或 .X.|O.. 这样的行，然后按 Enter。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Opens this board in a new tab.</source>
        <translation>在新标签页中打开这个棋盘。</translation>
    </message>
    <message>
        <source>%1 (estimate)</source>
        <translation>%1（估计）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>没有值</translation>
    </message>
    <message>
        <source>With Black to move. The value is not known yet.</source>
        <translation>黑方先下。值尚未求出。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::BoardOptions</name>
    <message>
        <source>Start at &amp;1</source>
        <translation>从 1 开始(&amp;1)</translation>
    </message>
    <message>
        <source>&amp;Beside it: %1</source>
        <translation>并排显示(&amp;B)：%1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>all, or two corners: A1 E5</source>
        <translation>全部，或两个对角：A1 E5</translation>
    </message>
    <message>
        <source>Last moves to &amp;number</source>
        <translation>标出最后几手(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Part of the board</source>
        <translation>棋盘局部(&amp;P)</translation>
    </message>
</context>
<context>
    <name>liberty::ui::BoardView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Cursor left</source>
        <translation>光标左移</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>光标右移</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>光标上移</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>光标下移</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit the board</source>
        <translation>使棋盘适合窗口(&amp;F)</translation>
    </message>
</context>
<context>
    <name>liberty::ui::CalculatorTab</name>
    <message>
        <source>Expression</source>
        <translation>表达式</translation>
    </message>
    <message>
        <source>Type an expression and press Enter</source>
        <translation>输入表达式并按 Enter</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The word “%1” stands for the value of the position on the left. Try:</source>
        <translation>“%1”一词表示左侧局面的值。试试：</translation>
    </message>
    <message>
        <source>These take a board: %1.</source>
        <translation>以下函数以棋盘为参数：%1。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::CandidatesTable</name>
    <message>
        <source>Best moves</source>
        <translation>最佳着法</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>May follow</source>
        <translation>可能的后续</translation>
    </message>
    <message>
        <source>draws (proved)</source>
        <translation>和（已证明）</translation>
    </message>
    <message>
        <source>about %1%</source>
        <translation>约 %1%</translation>
    </message>
    <message>
        <source>wins (proved)</source>
        <translation>胜（已证明）</translation>
    </message>
    <message>
        <source>loses (proved)</source>
        <translation>负（已证明）</translation>
    </message>
</context>
<context>
    <name>liberty::ui::CensusBar</name>
    <message>
        <source>&amp;Run the census</source>
        <translation>运行普查(&amp;R)</translation>
    </message>
    <message>
        <source>Export &amp;CSV…</source>
        <translation>导出 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>Values every split board of the chosen family.</source>
        <translation>对所选族中每个被分割的棋盘求值。</translation>
    </message>
    <message>
        <source>Writes the boards that pass the filters to a file, one on each line.</source>
        <translation>把通过筛选的棋盘写入文件，每行一个。</translation>
    </message>
    <message>
        <source>Writing the file</source>
        <translation>正在写入文件</translation>
    </message>
    <message>
        <source>Taking the census</source>
        <translation>正在普查</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns beside the wall, up to</source>
        <translation>墙两侧列数上限</translation>
    </message>
    <message>
        <source>Thickness, up to</source>
        <translation>厚度上限</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Stones, up to</source>
        <translation>棋子数上限</translation>
    </message>
    <message>
        <source>Enclosing only</source>
        <translation>仅限有包围的</translation>
    </message>
    <message>
        <source>Takes only the boards with a region that touches no edge.</source>
        <translation>只选取含有不接触边的区域的棋盘。</translation>
    </message>
    <message>
        <source>Boards with two regions or more: %L1</source>
        <translation>有两个或更多区域的棋盘：%L1</translation>
    </message>
    <message>
        <source>Boards with two regions or more, so far: %L1</source>
        <translation>目前有两个或更多区域的棋盘：%L1</translation>
    </message>
    <message>
        <source>Incomplete. Boards with two regions or more that were finished: %L1</source>
        <translation>未完成。已算完的有两个或更多区域的棋盘：%L1</translation>
    </message>
    <message>
        <source>Export the census</source>
        <translation>导出普查结果</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>In a game of dominoes, the number of dominoes.</source>
        <translation>在骨牌游戏中，指骨牌的数量。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::CensusModel</name>
    <message>
        <source>independent</source>
        <translation>独立</translation>
    </message>
    <message>
        <source>slack</source>
        <translation>松弛</translation>
    </message>
    <message>
        <source>cancels</source>
        <translation>抵消</translation>
    </message>
    <message>
        <source>matters</source>
        <translation>有影响</translation>
    </message>
    <message>
        <source>0: they add</source>
        <translation>0：可加</translation>
    </message>
    <message>
        <source>favours Black</source>
        <translation>利于黑方</translation>
    </message>
    <message>
        <source>favours White</source>
        <translation>利于白方</translation>
    </message>
    <message>
        <source>favours the starter</source>
        <translation>利于先手</translation>
    </message>
    <message>
        <source>long form</source>
        <translation>长式</translation>
    </message>
    <message>
        <source>The value less that sum, and who wins it as a game. The regions add if it is 0.</source>
        <translation>值减去该和，以及把这个差当作博弈时谁胜。差为 0 则区域可加。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>A double click or Enter opens the board.</source>
        <translation>双击或按 Enter 可打开棋盘。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The value of the whole board. Values are sorted by their stops.</source>
        <translation>整个棋盘的值。值按停止值排序。</translation>
    </message>
    <message>
        <source>Bare sum</source>
        <translation>裸区域之和</translation>
    </message>
    <message>
        <source>The sum of the regions, each cut out as an empty board of its shape.</source>
        <translation>把每个区域切成同形状的空棋盘后，各区域之和。</translation>
    </message>
    <message>
        <source>Bare difference</source>
        <translation>裸区域之差</translation>
    </message>
    <message>
        <source>Walled sum</source>
        <translation>带墙区域之和</translation>
    </message>
    <message>
        <source>The sum of the regions, each with the chains that touch it.</source>
        <translation>每个区域连同与之相邻的棋串，各区域之和。</translation>
    </message>
    <message>
        <source>Walled difference</source>
        <translation>带墙区域之差</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Whether a chain is shared, and whether that matters.</source>
        <translation>是否有共享棋串，以及它是否有影响。</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>What can be seen without valuing the board. The Criteria page defines each.</source>
        <translation>不必求值就能看出的性质。“判据”页给出了各自的定义。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::CensusPage</name>
    <message>
        <source>1 domino</source>
        <translation>1 块骨牌</translation>
    </message>
    <message>
        <source>%1 dominoes</source>
        <translation>%1 块骨牌</translation>
    </message>
    <message>
        <source>1 stone</source>
        <translation>1 子</translation>
    </message>
    <message>
        <source>%1 stones</source>
        <translation>%1 子</translation>
    </message>
    <message>
        <source>a shared chain</source>
        <translation>有共享棋串</translation>
    </message>
    <message>
        <source>a live tie</source>
        <translation>有有效纽带</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>非%1</translation>
    </message>
    <message>
        <source>Filter by whether the regions add</source>
        <translation>按区域是否可加筛选</translation>
    </message>
    <message>
        <source>adding or not</source>
        <translation>不论是否可加</translation>
    </message>
    <message>
        <source>walled regions add</source>
        <translation>带墙区域可加</translation>
    </message>
    <message>
        <source>walled regions do not add</source>
        <translation>带墙区域不可加</translation>
    </message>
    <message>
        <source>bare regions add</source>
        <translation>裸区域可加</translation>
    </message>
    <message>
        <source>bare regions do not add</source>
        <translation>裸区域不可加</translation>
    </message>
    <message>
        <source>Filter by verdict</source>
        <translation>按结论筛选</translation>
    </message>
    <message>
        <source>any verdict</source>
        <translation>任何结论</translation>
    </message>
    <message>
        <source>Filter by trait</source>
        <translation>按特征筛选</translation>
    </message>
    <message>
        <source>any traits</source>
        <translation>任何特征</translation>
    </message>
    <message>
        <source>Group the totals by</source>
        <translation>合计的分组依据</translation>
    </message>
    <message>
        <source>stones</source>
        <translation>棋子数</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>不分组</translation>
    </message>
    <message>
        <source>Boards of the census</source>
        <translation>普查中的棋盘</translation>
    </message>
    <message>
        <source>favours the starter</source>
        <translation>利于先手</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>按此列排序</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>There is no such board.</source>
        <translation>没有这样的棋盘。</translation>
    </message>
    <message>
        <source>%L1 of %L2. A double click opens a board.</source>
        <translation>%L2 个中的 %L1 个。双击可打开棋盘。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::CoachPanel</name>
    <message>
        <source>&amp;Take it back</source>
        <translation>悔棋(&amp;T)</translation>
    </message>
    <message>
        <source>Play &amp;on</source>
        <translation>继续下(&amp;O)</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>都不执</translation>
    </message>
    <message>
        <source>Play both sides yourself</source>
        <translation>自己下双方</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>The program plays Black</source>
        <translation>程序执黑</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>The program plays White</source>
        <translation>程序执白</translation>
    </message>
    <message>
        <source>Goes back to before the move that lost. The line stays as a variation.</source>
        <translation>退回到败着之前。这条变化会保留下来。</translation>
    </message>
    <message>
        <source>Has the program move now, even where it would resign.</source>
        <translation>让程序立即落子，即使它本该认输。</translation>
    </message>
    <message>
        <source>%1&apos;s move at %2 threw the win away.</source>
        <translation>%1下在 %2 的一手葬送了胜局。</translation>
    </message>
    <message>
        <source>%1 has no legal move, and loses.</source>
        <translation>%1没有合法着法，落败。</translation>
    </message>
    <message>
        <source>The program is choosing %1&apos;s move…</source>
        <translation>程序正在为%1选择着法…</translation>
    </message>
    <message>
        <source>%1 resigns: any move would fill one of two last eyes.</source>
        <translation>%1认输：任何着法都会填掉最后两只眼之一。</translation>
    </message>
    <message>
        <source>%1 has no safe move, and may resign or fill an eye and play on.</source>
        <translation>%1没有安全的着法，可以认输，也可以填眼继续下。</translation>
    </message>
    <message>
        <source>It is the program&apos;s turn, as %1.</source>
        <translation>轮到程序（%1）。</translation>
    </message>
    <message>
        <source>%1 to move wins at %2.</source>
        <translation>轮到%1，下在 %2 获胜。</translation>
    </message>
    <message>
        <source>%1 to move. By the estimate %2 is best, and %3.</source>
        <translation>轮到%1。据估计 %2 最好（%3）。</translation>
    </message>
    <message>
        <source>%1 to move wins at %2, which %3.</source>
        <translation>轮到%1，下在 %2 获胜（%3）。</translation>
    </message>
    <message>
        <source>%1 to move cannot win. The best try is %2, which %3.</source>
        <translation>轮到%1，但无法获胜。最顽强的是 %2（%3）。</translation>
    </message>
    <message>
        <source>Your move, as %1.</source>
        <translation>轮到你（%1）。</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>轮到%1。</translation>
    </message>
    <message>
        <source>%1 to move. In trial games %2 looks best.</source>
        <translation>轮到%1。在模拟对局中 %2 看来最好。</translation>
    </message>
    <message>
        <source>Program:</source>
        <translation>程序：</translation>
    </message>
    <message>
        <source>both</source>
        <translation>双方</translation>
    </message>
    <message>
        <source>The program plays both sides while you watch</source>
        <translation>程序执双方，你来观看</translation>
    </message>
    <message>
        <source>%1 to move. In trial games the invasion at %2 looks best.</source>
        <translation>轮到%1。在模拟对局中，%2 的打入看来最好。</translation>
    </message>
    <message>
        <source>This wins: %1</source>
        <translation>这样可胜：%1</translation>
    </message>
    <message>
        <source>In trial games this looks best: %1</source>
        <translation>在模拟对局中这样看来最好：%1</translation>
    </message>
    <message>
        <source>%1 has no safe stone to play, but can hand a prisoner back.</source>
        <translation>%1没有安全的落子处，但可以交还一颗俘子。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::CommentBox</name>
    <message>
        <source>Comment</source>
        <translation>评注</translation>
    </message>
    <message>
        <source>No comment on this position. Type one here; Esc goes back to the board.</source>
        <translation>此局面没有评注。可在此输入；按 Esc 返回棋盘。</translation>
    </message>
    <message>
        <source>%1

(The rest is too long to show. It is kept in the file.)</source>
        <translation>%1

（其余部分太长，无法显示，但仍保留在文件中。）</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ConstructionsPage</name>
    <message>
        <source>Refereeing</source>
        <translation>正在裁判</translation>
    </message>
    <message>
        <source>Chec&amp;k this game</source>
        <translation>检查此对局(&amp;K)</translation>
    </message>
    <message>
        <source>A referee that knows only the rules of Go replays the whole game or, if that is too long, a stretch around this move.</source>
        <translation>由只懂围棋规则的裁判重放整局棋；若对局太长，则重放这一手前后的一段。</translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation>复制局面(&amp;C)</translation>
    </message>
    <message>
        <source>Moves are stones and passes. The two passes that end the game are not counted.</source>
        <translation>手数包括落子和虚着。结束对局的两次虚着不计在内。</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>All constructions</source>
        <translation>所有构造</translation>
    </message>
    <message>
        <source>Writing the moves</source>
        <translation>正在写入着法</translation>
    </message>
    <message>
        <source>Export a stretch as S&amp;GF…</source>
        <translation>将一段导出为 SGF(&amp;G)…</translation>
    </message>
    <message>
        <source>Moves written to %1: %2</source>
        <translation>已写入 %1 的手数：%2</translation>
    </message>
    <message>
        <source>Long game %1×%2</source>
        <translation>长对局 %1×%2</translation>
    </message>
    <message>
        <source>&amp;Previous stage</source>
        <translation>上一阶段(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next stage</source>
        <translation>下一阶段(&amp;N)</translation>
    </message>
    <message>
        <source>Previous part of the stage</source>
        <translation>本阶段的上一部分</translation>
    </message>
    <message>
        <source>Next part of the stage</source>
        <translation>本阶段的下一部分</translation>
    </message>
    <message>
        <source>Preparing the tables</source>
        <translation>正在准备数表</translation>
    </message>
    <message>
        <source>The file&apos;s position is not the one at its move, so it has a tab of its own.</source>
        <translation>文件中的局面与其手数不符，因此在单独的标签页中打开。</translation>
    </message>
    <message>
        <source>Full numbers</source>
        <translation>完整数字</translation>
    </message>
    <message>
        <source>Writes out all the digits, in place of powers of ten.</source>
        <translation>写出全部数位，而不用十的幂。</translation>
    </message>
    <message>
        <source>Pin to compare</source>
        <translation>固定以比较</translation>
    </message>
    <message>
        <source>Pin this moment and go to any other: the board marks the points that prove that the two differ.</source>
        <translation>固定此时刻，再转到任意其他时刻：棋盘会标出证明两者不同的点。</translation>
    </message>
    <message>
        <source>Swap with the pinned moment</source>
        <translation>与固定的时刻互换</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>阶梯</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>&lt;h2&gt;Long games&lt;/h2&gt;&lt;p&gt;Captures free points for new stones, so a game of Go can outlast its board by far. Only one rule ends it: no stone may bring back an earlier position. Each &lt;b&gt;construction&lt;/b&gt; is a legal game in which both players do their best to go on. A player passes while the other adds stones.&lt;/p&gt;&lt;p&gt;Every position is computed from its move number, so any jump is instant. Type a number such as 10^48 into the move field, or drag along the timeline. There the wheel zooms (with Ctrl, a hundredfold), the right button pans, and a double click zooms to a stage. Hatched rows hold stages that are too narrow to draw.&lt;/p&gt;&lt;p&gt;In &lt;b&gt;Halves&lt;/b&gt; and &lt;b&gt;Quarters&lt;/b&gt; a move is given by its lap and its number in that lap. To test that no position comes twice, press &lt;b&gt;Pin to compare&lt;/b&gt; and go anywhere else. The &lt;b&gt;Ladder&lt;/b&gt; opens each construction on its full board.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Check this game&lt;/b&gt; has a referee replay the moves under positional superko, without suicide. It says whether it checked the whole game or a stretch of it.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;超长对局&lt;/h2&gt;&lt;p&gt;提子会腾出空点供再次落子，所以一局围棋的手数可以远超棋盘的点数。只有一条规则使它终结：落子不得重现先前的局面。每个&lt;b&gt;构造&lt;/b&gt;都是一局合法的棋，双方都尽力把它延续下去。一方连续落子时，另一方虚着。&lt;/p&gt;&lt;p&gt;每个局面都由手数直接算出，因此任何跳转都是即时的。可在手数框中输入 10^48 这样的数，或沿时间轴拖动。在时间轴上，滚轮缩放（按住 Ctrl 为一百倍），右键平移，双击放大到某个阶段。带斜线的行里是窄得画不出来的阶段。&lt;/p&gt;&lt;p&gt;在&lt;b&gt;两半&lt;/b&gt;和&lt;b&gt;四分&lt;/b&gt;中，一手棋由遍数和它在该遍中的手数确定。要检验局面不会重复，请按&lt;b&gt;固定以比较&lt;/b&gt;，再转到任意其他位置。&lt;b&gt;阶梯&lt;/b&gt;可在完整棋盘上打开每个构造。&lt;/p&gt;&lt;p&gt;&lt;b&gt;检查此对局&lt;/b&gt;让裁判按局面禁全同、禁止自杀的规则重放着法，并说明检查的是整局还是其中一段。&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Contents</name>
    <message>
        <source>Courses and lessons</source>
        <translation>课程与课文</translation>
    </message>
    <message>
        <source>Pages done: %1 of %2</source>
        <translation>已完成 %1 页，共 %2 页</translation>
    </message>
</context>
<context>
    <name>liberty::ui::CouplingDemo</name>
    <message>
        <source>There is no such line: moves in one region alone never change what is legal in another.</source>
        <translation>没有这样的变化：只在一个区域内行棋，永远不会改变另一区域的合法着法。</translation>
    </message>
    <message>
        <source>Play in one region has taken away a move in another.</source>
        <translation>在一个区域行棋，使另一区域少了一个着法。</translation>
    </message>
    <message>
        <source>The line is now a variation. The Left key steps back through it.</source>
        <translation>这条变化已加入棋谱树。按左方向键可逐步回退。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::CriteriaPage</name>
    <message>
        <source>Kind of regions</source>
        <translation>区域的种类</translation>
    </message>
    <message>
        <source>walled regions</source>
        <translation>带墙区域</translation>
    </message>
    <message>
        <source>bare regions</source>
        <translation>裸区域</translation>
    </message>
    <message>
        <source>What tells that they add? Each picture is the smallest counterexample; a click opens it.</source>
        <translation>凭什么判断区域可加？每幅图都是最小的反例，单击可打开。</translation>
    </message>
    <message>
        <source>no counterexample</source>
        <translation>没有反例</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Untested</source>
        <translation>未检验</translation>
    </message>
    <message>
        <source>In this family, yes</source>
        <translation>在此族中成立</translation>
    </message>
    <message>
        <source>So far, yes</source>
        <translation>目前成立</translation>
    </message>
    <message>
        <source>Enough?</source>
        <translation>充分吗？</translation>
    </message>
    <message>
        <source>%L1 of %L2 that meet it add</source>
        <translation>满足条件的 %L2 个中有 %L1 个可加</translation>
    </message>
    <message>
        <source>Needed?</source>
        <translation>必要吗？</translation>
    </message>
    <message>
        <source>%L1 of %L2 that add meet it</source>
        <translation>可加的 %L2 个中有 %L1 个满足条件</translation>
    </message>
</context>
<context>
    <name>liberty::ui::DifferenceList</name>
    <message>
        <source>Why scores differ</source>
        <translation>差异的原因</translation>
    </message>
    <message>
        <source>This would give the values away.</source>
        <translation>这里会泄露答案。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Document</name>
    <message>
        <source>move at %1</source>
        <translation>落子于 %1</translation>
    </message>
    <message>
        <source>edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>change of turn</source>
        <translation>更换行棋方</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>评注</translation>
    </message>
    <message>
        <source>change of game</source>
        <translation>更换游戏</translation>
    </message>
    <message>
        <source>new game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>change of rules</source>
        <translation>更改规则</translation>
    </message>
</context>
<context>
    <name>liberty::ui::EditBar</name>
    <message>
        <source>&amp;Edit or play</source>
        <translation>编辑或行棋(&amp;E)</translation>
    </message>
    <message>
        <source>Change the player to move</source>
        <translation>更换行棋方</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>行棋</translation>
    </message>
    <message>
        <source>Play moves in turn, by the rules.</source>
        <translation>按规则轮流落子。</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>The left button puts Black and the right button White. A click on a stone removes it; dragging paints.</source>
        <translation>左键放黑子，右键放白子。单击棋子可移除，拖动可连续放置。</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>The left button puts White and the right button Black. A click on a stone removes it; dragging paints.</source>
        <translation>左键放白子，右键放黑子。单击棋子可移除，拖动可连续放置。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Make points empty.</source>
        <translation>把点清空。</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>挖洞</translation>
    </message>
    <message>
        <source>Cut points out of the board, or put them back.</source>
        <translation>从棋盘上挖去点，或把它们补回。</translation>
    </message>
    <message>
        <source>Click to give the turn to the other player.</source>
        <translation>单击可改由另一方行棋。</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>%1: up to %2, or %3 on a strip. Resizing keeps the stones.</source>
        <translation>%1：最多 %2，单行棋盘最多 %3。调整大小会保留棋子。</translation>
    </message>
    <message>
        <source>This point is off the board. The Hole tool puts it back.</source>
        <translation>此点在棋盘之外。可用“挖洞”工具补回。</translation>
    </message>
    <message>
        <source>resizing</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>轮到黑方</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>轮到白方</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Mark a point with a triangle. Further clicks give a square, a circle, a cross and nothing.</source>
        <translation>用三角形标记一个点。继续单击依次变为方形、圆形、叉和无标记。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Label a point with the next letter, or remove its label. The right button asks for any text.</source>
        <translation>用下一个字母标注一个点，或去掉它的标签。右键可输入任意文字。</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>死子</translation>
    </message>
    <message>
        <source>Click a chain to mark it dead, or alive again. The count follows.</source>
        <translation>单击棋串，将它标为死棋或恢复为活棋。计数随之更新。</translation>
    </message>
    <message>
        <source>Click a stone to mark its chain dead or alive.</source>
        <translation>单击棋子，将它的棋串标为死棋或活棋。</translation>
    </message>
    <message>
        <source>The label at %1, of which eight characters are shown</source>
        <translation>%1 处的标签（显示前八个字符）</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>Set up red stones, or remove them.</source>
        <translation>摆放或移除红子。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::EndingPage</name>
    <message>
        <source>Valuing the eyes</source>
        <translation>正在对眼求值</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>A short search proved nothing.</source>
        <translation>简短的搜索未能证明任何结果。</translation>
    </message>
    <message>
        <source>The board is too large to search.</source>
        <translation>棋盘太大，无法搜索。</translation>
    </message>
    <message>
        <source>The analysis is complete.</source>
        <translation>分析已完成。</translation>
    </message>
    <message>
        <source>Hide the &amp;values, or show the next</source>
        <translation>隐藏数值，或显示下一个(&amp;V)</translation>
    </message>
    <message>
        <source>Show &amp;all values</source>
        <translation>显示全部数值(&amp;A)</translation>
    </message>
    <message>
        <source>Make a wor&amp;ksheet…</source>
        <translation>制作练习卷(&amp;K)…</translation>
    </message>
    <message>
        <source>marking stones alive</source>
        <translation>标记活棋</translation>
    </message>
    <message>
        <source>marking stones dead</source>
        <translation>标记死棋</translation>
    </message>
    <message>
        <source>&lt;h2&gt;No-pass Go&lt;/h2&gt;&lt;p&gt;Stones are captured as in Go. Suicide is forbidden, and so is repeating any earlier position. Nobody may pass, and whoever cannot move loses.&lt;/p&gt;&lt;p&gt;So an &lt;b&gt;eye&lt;/b&gt; is a store of moves. One point is worth 1. Two points are worth only 3/2, because the opponent can spend a move there too. Each group must keep two eyes, and pays a &lt;b&gt;tax&lt;/b&gt; of 2. The ledger adds this up; point at a line to see its eye.&lt;/p&gt;&lt;p&gt;On a finished game of Go, trial games judge which stones are &lt;b&gt;dead&lt;/b&gt;; the Dead tool overrules them. A large territory gets an estimate with a margin. The second tab says why the count differs from the usual scores.&lt;/p&gt;&lt;p&gt;The count is &lt;b&gt;exact&lt;/b&gt; only on a settled board, where every chain has two eyes whose points all touch it. Even then it assumes that a player with no safe move, who would have to fill one of two last eyes, resigns. On any other board, and on one with holes, it is an &lt;b&gt;estimate&lt;/b&gt;, and a search tries to prove the true winner.&lt;/p&gt;&lt;p&gt;Choose a colour for the program to play against it, or both to watch. It says when a move threw a proved win away, and takes that move back on request. Where it resigns, Play on continues to the last legal move.&lt;/p&gt;&lt;p&gt;For a class, F11 enlarges the ledger. V hides the values, and then shows them one at a time.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;无虚着围棋&lt;/h2&gt;&lt;p&gt;提子规则与围棋相同。禁止自杀，也禁止重复任何先前的局面。双方都不得虚着，无处可下的一方输。&lt;/p&gt;&lt;p&gt;因此&lt;b&gt;眼&lt;/b&gt;是手数的储备。一个点值 1。两个点只值 3/2，因为对方也能在其中下一手。每块棋必须保留两只眼，所以要扣除 2 作为&lt;b&gt;还棋头&lt;/b&gt;。账目把这些加起来；指向某一行可看到对应的眼。&lt;/p&gt;&lt;p&gt;对下完的围棋，由模拟对局判断哪些是&lt;b&gt;死子&lt;/b&gt;；可用“死子”工具更正。大块的空会得到带误差范围的估计。第二个标签页说明计数与通常的计分为何不同。&lt;/p&gt;&lt;p&gt;只有在已定型的棋盘上，即每个棋串都有两只眼、且眼的每个点都与它相邻时，计数才是&lt;b&gt;精确&lt;/b&gt;的。即便如此也假设：没有安全着法、只能填掉最后两只眼之一的一方认输。在其他棋盘以及有空洞的棋盘上，计数只是&lt;b&gt;估计&lt;/b&gt;，程序会用搜索尝试证明真正的胜方。&lt;/p&gt;&lt;p&gt;为程序选择一种颜色即可与它对弈，选择双方则可观看。它会指出哪一手葬送了已证明的胜局，并可应要求悔棋。程序认输时，“继续下”可一直下到最后一个合法着法。&lt;/p&gt;&lt;p&gt;上课时，F11 可放大账目。V 隐藏数值，然后逐个显示。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Large eyes are estimated.</source>
        <translation>大眼为估计值。</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Its relatives&lt;/h3&gt;&lt;p&gt;&lt;b&gt;Suicide&lt;/b&gt; and &lt;b&gt;prisoner return&lt;/b&gt; are boxes under the name of the game. X hands a prisoner back.&lt;/p&gt;&lt;p&gt;In &lt;b&gt;Gonnect&lt;/b&gt; a chain that joins two opposite sides wins. In &lt;b&gt;Redstone&lt;/b&gt; captures are made with red stones, and whoever loses their last stone loses. The right button plays a red stone. Choose either from the list of games, or from Examples.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;同类棋种&lt;/h3&gt;&lt;p&gt;&lt;b&gt;自杀&lt;/b&gt;和&lt;b&gt;还俘子&lt;/b&gt;是棋种名称下方的复选框。按 X 交还一颗俘子。&lt;/p&gt;&lt;p&gt;在 &lt;b&gt;Gonnect&lt;/b&gt; 中，连通相对两边的棋串获胜。在 &lt;b&gt;Redstone&lt;/b&gt; 中用红子提子，失去最后一子的一方告负。右键下红子。两者都可从棋种列表或“示例”中选择。&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Exhibition</name>
    <message>
        <source>Valuing the shapes</source>
        <translation>正在对眼形求值</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ExportActions</name>
    <message>
        <source>Export a &amp;figure…</source>
        <translation>导出插图(&amp;F)…</translation>
    </message>
    <message>
        <source>Export fra&amp;mes…</source>
        <translation>导出帧序列(&amp;M)…</translation>
    </message>
    <message>
        <source>Copy the board as a p&amp;icture</source>
        <translation>将棋盘复制为图片(&amp;I)</translation>
    </message>
    <message>
        <source>Copy the board as a dia&amp;gram</source>
        <translation>将棋盘复制为文本棋图(&amp;G)</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>The diagram is on the clipboard.</source>
        <translation>棋图已复制到剪贴板。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ExportDialog</name>
    <message>
        <source>S&amp;tyle</source>
        <translation>样式(&amp;T)</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>彩色</translation>
    </message>
    <message>
        <source>Black and white, for print</source>
        <translation>黑白（用于印刷）</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>PNG, a picture</source>
        <translation>PNG（图片）</translation>
    </message>
    <message>
        <source>SVG, for the web and for editing</source>
        <translation>SVG（用于网页和编辑）</translation>
    </message>
    <message>
        <source>PDF, for LaTeX</source>
        <translation>PDF（用于 LaTeX）</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>TikZ, as LaTeX source</source>
        <translation>TikZ，LaTeX 源代码</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ExpressionEdit</name>
    <message>
        <source>Completions</source>
        <translation>补全</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>liberty::ui::FigureDialog</name>
    <message>
        <source>Export a figure</source>
        <translation>导出插图</translation>
    </message>
    <message>
        <source>Fi&amp;gure</source>
        <translation>插图(&amp;G)</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>复制(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>%L1 × %L2 cm</source>
        <translation>%L1 × %L2 厘米</translation>
    </message>
    <message>
        <source>Save the figure</source>
        <translation>保存插图</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>插图已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Exported as %1.</source>
        <translation>已导出为 %1。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::FormTab</name>
    <message>
        <source>The canonical form comes with the value.</source>
        <translation>求出值后即可显示规范形。</translation>
    </message>
    <message>
        <source>This position: %1</source>
        <translation>此局面：%1</translation>
    </message>
    <message>
        <source>The canonical form is the simplest game of this value: only the moves that matter are left. Distinct subgames: %L1.</source>
        <translation>规范形是具有此值的最简博弈，只保留起作用的着法。不同子博弈数：%L1。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::FormTree</name>
    <message>
        <source>Canonical form</source>
        <translation>规范形</translation>
    </message>
    <message>
        <source>Black to %1</source>
        <translation>黑方走到 %1</translation>
    </message>
    <message>
        <source>White to %1</source>
        <translation>白方走到 %1</translation>
    </message>
</context>
<context>
    <name>liberty::ui::FramesDialog</name>
    <message>
        <source>Export frames</source>
        <translation>导出帧序列</translation>
    </message>
    <message>
        <source>F&amp;rom move</source>
        <translation>起始手数(&amp;R)</translation>
    </message>
    <message>
        <source>To &amp;move</source>
        <translation>结束手数(&amp;M)</translation>
    </message>
    <message>
        <source>Moves &amp;per frame</source>
        <translation>每帧手数(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Writing the frames</source>
        <translation>正在写入帧</translation>
    </message>
    <message>
        <source>A number of any length, or a power such as 10^48.</source>
        <translation>任意长度的数，或 10^48 这样的幂。</translation>
    </message>
    <message>
        <source>Frames: %L1. The picture shows the last.</source>
        <translation>帧数：%L1。图中是最后一帧。</translation>
    </message>
    <message>
        <source>Where the folder of frames goes</source>
        <translation>帧文件夹的存放位置</translation>
    </message>
    <message>
        <source>Frames written: %L1, in %2</source>
        <translation>已写入 %L1 帧，位于 %2</translation>
    </message>
    <message>
        <source>Stopped. Frames written: %L1, in %2</source>
        <translation>已停止。已写入 %L1 帧，位于 %2</translation>
    </message>
</context>
<context>
    <name>liberty::ui::GalleryPage</name>
    <message>
        <source>&amp;Previous shape</source>
        <translation>上一个眼形(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next shape</source>
        <translation>下一个眼形(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Copy the shape</source>
        <translation>复制眼形(&amp;C)</translation>
    </message>
    <message>
        <source>In the centre</source>
        <translation>中腹</translation>
    </message>
    <message>
        <source>On a side</source>
        <translation>边上</translation>
    </message>
    <message>
        <source>In a corner</source>
        <translation>角上</translation>
    </message>
    <message>
        <source>The edge of the board is no wall, so an eye&apos;s place can change its value.</source>
        <translation>棋盘的边不是墙，所以眼的位置可能改变它的值。</translation>
    </message>
    <message>
        <source>Black starts at</source>
        <translation>黑先下在</translation>
    </message>
    <message>
        <source>The owner&apos;s best moves, and how each changes the owner&apos;s store.</source>
        <translation>眼的主人的最佳着法，以及每一手如何改变其储备。</translation>
    </message>
    <message>
        <source>White starts at</source>
        <translation>白先下在</translation>
    </message>
    <message>
        <source>The invader&apos;s best moves, from the invader&apos;s side.</source>
        <translation>侵入方的最佳着法，从侵入方的角度计。</translation>
    </message>
    <message>
        <source>The value if a chain of two or more stones may take its own last liberty.</source>
        <translation>允许两子或以上的棋串自填最后一口气时的值。</translation>
    </message>
    <message>
        <source>The value if a prisoner may be handed back in place of a move.</source>
        <translation>允许交还一颗俘子来代替落子时的值。</translation>
    </message>
    <message>
        <source>%1 shapes of up to %2 points</source>
        <translation>%2 个点以内的眼形共 %1 种</translation>
    </message>
    <message>
        <source>%1, which %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>no legal move</source>
        <translation>没有合法着法</translation>
    </message>
    <message>
        <source>Worth %1</source>
        <translation>值为 %1</translation>
    </message>
    <message>
        <source>No one value: play can cycle</source>
        <translation>没有唯一的值：着法可能循环</translation>
    </message>
    <message>
        <source>Lower bound, left graph: %1
Upper bound, right graph: %2</source>
        <translation>下界（左图）：%1
上界（右图）：%2</translation>
    </message>
    <message>
        <source>Gallery of eyes</source>
        <translation>眼形图库</translation>
    </message>
    <message>
        <source>Thermograph</source>
        <translation>热图</translation>
    </message>
    <message>
        <source>Thermograph of the lower bound</source>
        <translation>下界的热图</translation>
    </message>
    <message>
        <source>Thermograph of the upper bound</source>
        <translation>上界的热图</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>The value without suicide or prisoner return.</source>
        <translation>不允许自杀、也不还俘子时的值。</translation>
    </message>
    <message>
        <source>Suicide</source>
        <translation>自杀</translation>
    </message>
    <message>
        <source>Prisoner return</source>
        <translation>还俘子</translation>
    </message>
    <message>
        <source>&lt;h2&gt;The gallery of eyes&lt;/h2&gt;&lt;p&gt;Every eye of up to six points, with what it is worth to Black, its owner, in no-pass Go. The wall is taken to be safe. The values are computed when the gallery opens.&lt;/p&gt;&lt;p&gt;{3 | 2} is an eye that Black can move to 3, and White to 2. ↑ is a little more than nothing, ↓ a little less, and * is one move for either player.&lt;/p&gt;&lt;p&gt;Where a point is not next to the wall, White can capture too, and play may go round in a cycle. The &lt;b&gt;lower bound&lt;/b&gt; counts endless play as a loss for Black, and the &lt;b&gt;upper bound&lt;/b&gt; as a win. Mostly they agree.&lt;/p&gt;&lt;p&gt;Under each shape stand its values by the plain rules, with suicide, and with prisoner return.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;眼形图库&lt;/h2&gt;&lt;p&gt;六个点以内的所有眼，以及在无虚着围棋中它们对主人黑方的值。假定墙是安全的。这些值在图库打开时算出。&lt;/p&gt;&lt;p&gt;{3 | 2} 表示黑方可走到 3、白方可走到 2 的眼。↑ 比零略大，↓ 比零略小，* 是任何一方都可下的一手。&lt;/p&gt;&lt;p&gt;若有点不与墙相邻，白方也能提子，着法便可能循环。&lt;b&gt;下界&lt;/b&gt;把无休止的循环算作黑方输，&lt;b&gt;上界&lt;/b&gt;则算作黑方赢。二者多数时候一致。&lt;/p&gt;&lt;p&gt;每个棋形下方列出它在普通规则、允许自杀和还俘子时的值。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>(not exact)</source>
        <translation>（非精确）</translation>
    </message>
</context>
<context>
    <name>liberty::ui::GameGraphView</name>
    <message>
        <source>Game graph</source>
        <translation>博弈图</translation>
    </message>
    <message>
        <source>the game so far</source>
        <translation>至今的对局</translation>
    </message>
    <message>
        <source>Each arrow is one stone. Faint lines are all the other stones, and faint positions are unused.</source>
        <translation>每个箭头是一次落子。浅色的线是其余所有落子，浅色的局面尚未用过。</translation>
    </message>
    <message>
        <source>on the board</source>
        <translation>当前局面</translation>
    </message>
    <message>
        <source>The position after the move on show.</source>
        <translation>当前显示的一手之后的局面。</translation>
    </message>
    <message>
        <source>can come next</source>
        <translation>下一步可到达</translation>
    </message>
    <message>
        <source>One stone leads there, perhaps after a pass. Click it to play.</source>
        <translation>落一子即可到达，可能要先虚着。单击即可落子。</translation>
    </message>
    <message>
        <source>Positions used: %1 of %2. Positions that can come next: %3.</source>
        <translation>已用局面：%1 / %2。下一步可到达的局面：%3。</translation>
    </message>
    <message>
        <source>Click to play %1.</source>
        <translation>单击下在 %1。</translation>
    </message>
    <message>
        <source>Click to pass, and then play %1.</source>
        <translation>单击先虚着，再下在 %1。</translation>
    </message>
    <message>
        <source>The position after move %1. Click to go back to it.</source>
        <translation>第 %1 手之后的局面。单击可回到这里。</translation>
    </message>
    <message>
        <source>Not used yet.</source>
        <translation>尚未用过。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::GameInfoPanel</name>
    <message>
        <source>Game %1 of %2</source>
        <translation>第 %1 局，共 %2 局</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>结果 %1</translation>
    </message>
    <message>
        <source>Komi %1</source>
        <translation>贴目 %1</translation>
    </message>
    <message>
        <source>Handicap %1</source>
        <translation>让子 %1</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>规则：%1</translation>
    </message>
</context>
<context>
    <name>liberty::ui::GamePane</name>
    <message>
        <source>&amp;Examples</source>
        <translation>示例(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation>复制局面(&amp;C)</translation>
    </message>
    <message>
        <source>Ro&amp;tate clockwise</source>
        <translation>顺时针旋转(&amp;T)</translation>
    </message>
    <message>
        <source>rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>&amp;Mirror left and right</source>
        <translation>左右翻转(&amp;M)</translation>
    </message>
    <message>
        <source>mirroring</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Mirror top and &amp;bottom</source>
        <translation>上下翻转(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Swap colours</source>
        <translation>交换黑白(&amp;S)</translation>
    </message>
    <message>
        <source>swap of colours</source>
        <translation>交换黑白</translation>
    </message>
    <message>
        <source>Write a c&amp;omment</source>
        <translation>撰写评注(&amp;O)</translation>
    </message>
    <message>
        <source>%1 has no move left, and loses.</source>
        <translation>%1已无处可下，落败。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::GamePicker</name>
    <message>
        <source>Construction</source>
        <translation>构造</translation>
    </message>
    <message>
        <source>A construction is a rule that spells out one very long game of Go.</source>
        <translation>构造是一条规则，它给出一局极长的围棋。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
</context>
<context>
    <name>liberty::ui::GameReview</name>
    <message>
        <source>storing the analysis</source>
        <translation>保存分析</translation>
    </message>
    <message>
        <source>removing the analysis</source>
        <translation>删除分析</translation>
    </message>
</context>
<context>
    <name>liberty::ui::GameTreeView</name>
    <message>
        <source>Game tree</source>
        <translation>棋谱树</translation>
    </message>
    <message>
        <source>The game tree. Stones are moves, rings are passes and squares are edits of the board. A dot marks a comment, and a triangle an illegal move.</source>
        <translation>棋谱树。棋子表示着法，圆环表示虚着，方块表示对棋盘的编辑。圆点表示有评注，三角形表示不合法的着法。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::GrowthPlot</name>
    <message>
        <source>Close-up of the shorter games</source>
        <translation>放大较短的对局</translation>
    </message>
    <message>
        <source>Lengths of all constructions</source>
        <translation>所有构造的长度</translation>
    </message>
    <message>
        <source>Lengths on square boards, and on one row for Algorithm 1 and the counter. No position may repeat and each stone needs at most one pass, so a game has fewer than twice as many moves as there are legal positions, L, of which there are fewer than 3^N. L is estimated by the formula of Tromp and Farnebäck. The longest professional game, as quoted on Sensei&apos;s Library, is Yamabe Toshiro against Hoshino Toshi, 1950.</source>
        <translation>正方形棋盘上的长度；算法 1 和计数器则是单行棋盘上的长度。局面不得重复，且每次落子至多需要一次虚着，所以一局棋的手数少于合法局面数 L 的两倍，而 L 小于 3^N。L 由 Tromp 和 Farnebäck 的公式估计。据 Sensei&apos;s Library，最长的职业对局是 1950 年山部俊郎对星野纪。</translation>
    </message>
    <message>
        <source>Bound 2·3^N</source>
        <translation>上界 2·3^N</translation>
    </message>
    <message>
        <source>Bound 2L (estimate)</source>
        <translation>上界 2L（估计）</translation>
    </message>
    <message>
        <source>Pro record, %1 moves</source>
        <translation>职业纪录，%1 手</translation>
    </message>
    <message>
        <source>points on the board, N</source>
        <translation>棋盘的点数 N</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>本局</translation>
    </message>
    <message>
        <source>%1 (at least)</source>
        <translation>%1（至少）</translation>
    </message>
</context>
<context>
    <name>liberty::ui::HandGame</name>
    <message>
        <source>change of game</source>
        <translation>更换游戏</translation>
    </message>
    <message>
        <source>move</source>
        <translation>着法</translation>
    </message>
</context>
<context>
    <name>liberty::ui::HelpDialog</name>
    <message>
        <source>Ctrl+arrows</source>
        <translation>Ctrl+方向键</translation>
    </message>
    <message>
        <source>Move the board&apos;s cursor</source>
        <translation>移动棋盘光标</translation>
    </message>
    <message>
        <source>Enter; Shift+Enter</source>
        <translation>Enter；Shift+Enter</translation>
    </message>
    <message>
        <source>Click at the cursor, with the left or the right button</source>
        <translation>在光标处单击左键或右键</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>The manual has more.</source>
        <translation>更多内容见手册（英文）。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Guide and keys</source>
        <translation>指南与按键</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Goes back to where you followed a link.</source>
        <translation>返回到点击链接之前的位置。</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>手册为英文。</translation>
    </message>
    <message>
        <source>Go back to the board, if no work is running</source>
        <translation>没有计算在进行时，返回棋盘</translation>
    </message>
</context>
<context>
    <name>liberty::ui::JobStatus</name>
    <message>
        <source>&amp;Stop the work</source>
        <translation>停止计算(&amp;S)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Stops the work and keeps what is known so far (Esc).</source>
        <translation>停止计算，并保留目前已知的结果（Esc）。</translation>
    </message>
    <message>
        <source>Takes the work up again, with no time limit.</source>
        <translation>继续计算，不设时间限制。</translation>
    </message>
    <message>
        <source>%L1 M</source>
        <translation>%L1 M</translation>
    </message>
    <message>
        <source>%1 positions</source>
        <translation>%1 个局面</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 手</translation>
    </message>
    <message>
        <source>%1 playouts</source>
        <translation>%1 局模拟</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 步</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Ladder</name>
    <message>
        <source>%1, 1×%2</source>
        <translation>%1，1×%2</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>超过 %1</translation>
    </message>
    <message>
        <source>Ladder of long games</source>
        <translation>超长对局的阶梯</translation>
    </message>
    <message>
        <source>Each bar is as long as its number has digits. No game can have more stones than there are legal positions, which John Tromp counted. Click a construction to open its game.</source>
        <translation>每个条形的长度对应其数字的位数。任何对局的落子数都不会超过合法局面数，该数由 John Tromp 算出。点击一个构造即可打开它的对局。</translation>
    </message>
    <message>
        <source>No game is longer</source>
        <translation>任何对局的上界</translation>
    </message>
    <message>
        <source>Longest professional game</source>
        <translation>最长的职业对局</translation>
    </message>
    <message>
        <source>stones played on 19×19</source>
        <translation>19×19 上的落子数</translation>
    </message>
</context>
<context>
    <name>liberty::ui::LapField</name>
    <message>
        <source>Lap</source>
        <translation>遍</translation>
    </message>
    <message>
        <source>Laps differ in length, so a move is counted within its lap. Type the number of a lap, or a power such as 10^70, and press Enter.</source>
        <translation>各遍长短不一，所以手数在每一遍之内计算。输入遍数或 10^70 这样的幂，然后按 Enter。</translation>
    </message>
    <message>
        <source>in lap</source>
        <translation>遍数</translation>
    </message>
    <message>
        <source>There is no such lap. Type a number from 0 to %1.</source>
        <translation>没有这一遍。请输入 0 到 %1 之间的数。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::LedgerPanel</name>
    <message>
        <source>Ledger</source>
        <translation>账目</translation>
    </message>
    <message>
        <source>Black less White</source>
        <translation>黑减白</translation>
    </message>
    <message>
        <source>Above 0 Black wins, and below 0 White. At 0 whoever moves loses. A count that is none of these, such as *, is a win for whoever moves.</source>
        <translation>大于 0 黑方胜，小于 0 白方胜。等于 0 则先下的一方输。若都不是（例如 *），则先下的一方胜。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Not a legal position</source>
        <translation>不是合法局面</translation>
    </message>
    <message>
        <source>%1 has won</source>
        <translation>%1已获胜</translation>
    </message>
    <message>
        <source>%1, to move, wins</source>
        <translation>轮到%1，可胜</translation>
    </message>
    <message>
        <source>%1, to move, loses</source>
        <translation>轮到%1，必败</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在计数…</translation>
    </message>
    <message>
        <source>The winner is not known</source>
        <translation>胜方未知</translation>
    </message>
    <message>
        <source>%1 The count waits until every chain has one.</source>
        <translation>%1每个棋串都有气之后才会开始计数。</translation>
    </message>
    <message>
        <source>Search has proved this. The count names the wrong winner here.</source>
        <translation>搜索已证明此结果。这里计数给出的胜方是错的。</translation>
    </message>
    <message>
        <source>Search has proved this.</source>
        <translation>搜索已证明此结果。</translation>
    </message>
    <message>
        <source>There is nothing to count yet. Put down stones, or choose an example.</source>
        <translation>还没有可计数的内容。请摆放棋子，或选择一个示例。</translation>
    </message>
    <message>
        <source>The board is settled: every group has two safe eyes. A player who would have to fill one of them is taken to resign.</source>
        <translation>棋盘已定型：每块棋都有两只安全的眼。不得不填掉其中一只的一方视为认输。</translation>
    </message>
    <message>
        <source>The count is only an estimate:</source>
        <translation>计数只是估计：</translation>
    </message>
    <message>
        <source>• %1</source>
        <translation>• %1</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>By the count, %1 is ahead</source>
        <translation>按计数，%1领先</translation>
    </message>
    <message>
        <source>%1: %2 (exact)</source>
        <translation>%1：%2（精确）</translation>
    </message>
    <message>
        <source>%1: %2 (estimate)</source>
        <translation>%1：%2（估计）</translation>
    </message>
    <message>
        <source>The count in detail</source>
        <translation>计数明细</translation>
    </message>
    <message>
        <source>Why scores differ</source>
        <translation>差异的原因</translation>
    </message>
    <message>
        <source>As in ordinary Go, without komi or prisoners. Territory is surrounded points, and dead stones once more. Area is surrounded points and live stones. The stone score is area less two for each group.</source>
        <translation>与普通围棋相同，不计贴目和提子。数目是围住的点，死子再算一次。数子是围住的点加活子。子数是数子的结果每块棋减 2。</translation>
    </message>
    <message>
        <source>?</source>
        <translation>?</translation>
    </message>
    <message>
        <source>B+%1</source>
        <translation>黑+%1</translation>
    </message>
    <message>
        <source>W+%1</source>
        <translation>白+%1</translation>
    </message>
    <message>
        <source>Territory %1 · Area %2 · Stones %3</source>
        <translation>数目 %1 · 数子 %2 · 子数 %3</translation>
    </message>
    <message>
        <source>Who is ahead?</source>
        <translation>谁领先？</translation>
    </message>
    <message>
        <source>%1 leads by about %2</source>
        <translation>%1领先约 %2</translation>
    </message>
    <message>
        <source>By the count, the game is close</source>
        <translation>按计数，局面接近</translation>
    </message>
    <message>
        <source>V shows the next value, and Shift+V all of them.</source>
        <translation>V 显示下一个数值，Shift+V 显示全部。</translation>
    </message>
    <message>
        <source>The borders are not closed, so the count is a guess.</source>
        <translation>边界尚未封闭，计数只是猜测。</translation>
    </message>
    <message>
        <source>The count is an estimate. Correct life and death with the Dead tool.</source>
        <translation>计数是估计值。可用“死子”工具更正死活。</translation>
    </message>
    <message>
        <source>For Black, territory %1 and prisoners %2, less tax %3, make %4.</source>
        <translation>就黑方而言，目数 %1 加俘子 %2，减去还棋头 %3，得 %4。</translation>
    </message>
    <message>
        <source>Both connections are blocked, so eye filling will decide.</source>
        <translation>双方的连通都已被阻断，胜负将由填眼决定。</translation>
    </message>
    <message>
        <source>Once both connections are blocked, the ledger appears here.</source>
        <translation>双方的连通都被阻断后，这里会显示账目。</translation>
    </message>
    <message>
        <source>Whoever cannot move loses too.</source>
        <translation>无棋可下的一方也告负。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::LedgerTable</name>
    <message>
        <source>Ledger</source>
        <translation>账目</translation>
    </message>
    <message>
        <source>Group and eye</source>
        <translation>棋块与眼</translation>
    </message>
    <message>
        <source>Moves in store</source>
        <translation>储备的手数</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>?</source>
        <translation>?</translation>
    </message>
    <message>
        <source>%1&apos;s group at %2</source>
        <translation>%1在 %2 的棋块</translation>
    </message>
    <message>
        <source>%1 eyes of 1 point</source>
        <translation>%1 只一点的眼</translation>
    </message>
    <message>
        <source>group tax</source>
        <translation>还棋头</translation>
    </message>
    <message>
        <source>A group must keep two eyes to live, so two of its moves can never be made.</source>
        <translation>一块棋必须保留两只眼才能活，所以其中两手永远不能下。</translation>
    </message>
    <message>
        <source>Open ground, for Black</source>
        <translation>未定地带（对黑方）</translation>
    </message>
    <message>
        <source>What trial games make of the points that nobody has enclosed yet.</source>
        <translation>模拟对局对尚未被围住的点的估计。</translation>
    </message>
    <message>
        <source>Neutral points: %1</source>
        <translation>单官：%1</translation>
    </message>
    <message>
        <source>Neutral points cancel in pairs. An odd one is a move for either player.</source>
        <translation>单官两两抵消。剩下的一个是任何一方都可下的一手。</translation>
    </message>
    <message>
        <source>%1&apos;s prisoners</source>
        <translation>%1的俘子</translation>
    </message>
    <message>
        <source>Each can be handed back, and so is one move.</source>
        <translation>每颗都可以交还，因此各值一手。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::LegalPositionsModel</name>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1x%2: an estimate by the formula</source>
        <translation>%1x%2：按公式估计</translation>
    </message>
    <message>
        <source>%1x%2: computed</source>
        <translation>%1x%2：已算出</translation>
    </message>
    <message>
        <source>%1x%2: quoted</source>
        <translation>%1x%2：引用</translation>
    </message>
</context>
<context>
    <name>liberty::ui::LegalPositionsPage</name>
    <message>
        <source>Their share of all arrangements of stones</source>
        <translation>在所有棋子排列中所占的比例</translation>
    </message>
    <message>
        <source>The asymptotic formula</source>
        <translation>渐近公式</translation>
    </message>
    <message>
        <source>The length of a game, under positional superko</source>
        <translation>局面禁全同规则下一局棋的长度</translation>
    </message>
    <message>
        <source>The number of games</source>
        <translation>对局总数</translation>
    </message>
    <message>
        <source>Compute the &amp;next row</source>
        <translation>计算下一行(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Copy the number</source>
        <translation>复制此数(&amp;C)</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Legal positions by rows and columns</source>
        <translation>按行数和列数排列的合法局面数</translation>
    </message>
    <message>
        <source>What the table shows</source>
        <translation>表格显示的内容</translation>
    </message>
    <message>
        <source>Legal positions</source>
        <translation>合法局面</translation>
    </message>
    <message>
        <source>Their share</source>
        <translation>所占比例</translation>
    </message>
    <message>
        <source>Error of the formula</source>
        <translation>公式的误差</translation>
    </message>
    <message>
        <source>By rows and columns. Tinted: computed here.  ≈ by the formula.  “ ” quoted.</source>
        <translation>按行数和列数排列。着色：在此算出。 ≈ 按公式估计。 “ ” 引用。</translation>
    </message>
    <message>
        <source>Each row takes several times the time and the memory of the one before.</source>
        <translation>每一行所需的时间和内存都是上一行的数倍。</translation>
    </message>
    <message>
        <source>&lt;h2&gt;Legal positions&lt;/h2&gt;&lt;p&gt;A position is &lt;b&gt;legal&lt;/b&gt; if every chain has a liberty. L(m,n) is the number of legal positions on a board of m rows and n columns. No game can repeat one, so it bounds both the length of a game and the number of games.&lt;/p&gt;&lt;p&gt;The table is computed as you watch, by the method of John Tromp and Gunnar Farnebäck: the board is built point by point, keeping one count for each way that its unfinished border can look. Their formula stands in for the entries that are out of reach, and 19x19 is quoted from Tromp&apos;s computation.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;合法局面&lt;/h2&gt;&lt;p&gt;每个棋串都有气的局面是&lt;b&gt;合法&lt;/b&gt;的。L(m,n) 是 m 行 n 列棋盘上的合法局面数。任何对局都不能重复局面，所以它同时限定了一局棋的长度和对局总数。&lt;/p&gt;&lt;p&gt;表格是当场算出的，用的是 John Tromp 和 Gunnar Farnebäck 的方法：逐点构建棋盘，并对未完成边界的每种状态各保留一个计数。算不到的条目用他们的公式代替，19x19 引自 Tromp 的计算结果。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Counting row %1</source>
        <translation>正在计算第 %1 行</translation>
    </message>
    <message>
        <source>Compute up to row %1</source>
        <translation>计算到第 %1 行</translation>
    </message>
    <message>
        <source>Compute row %1</source>
        <translation>计算第 %1 行</translation>
    </message>
    <message>
        <source>The legal positions of %1x%2</source>
        <translation>%1x%2 的合法局面数</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>%1
Quoted from %2</source>
        <translation>%1
引自 %2</translation>
    </message>
    <message>
        <source>By the formula: this entry has not been computed.</source>
        <translation>按公式估计：此条目尚未计算。</translation>
    </message>
    <message>
        <source>Of 3%1: each point is empty, black or white.</source>
        <translation>总数为 3%1：每个点为空、黑或白。</translation>
    </message>
    <message>
        <source>0.85064 · 0.96554ᵐ⁺ⁿ · 2.97573ᵐⁿ, which rests on a conjecture.</source>
        <translation>0.85064 · 0.96554ᵐ⁺ⁿ · 2.97573ᵐⁿ，它基于一个猜想。</translation>
    </message>
    <message>
        <source>Its relative error here: %1.</source>
        <translation>此处的相对误差：%1。</translation>
    </message>
    <message>
        <source>At most %1 stones</source>
        <translation>至多 %1 子</translation>
    </message>
    <message>
        <source>At most about %1 stones</source>
        <translation>至多约 %1 子</translation>
    </message>
    <message>
        <source>Each stone needs a new position. Passes at most double the moves.</source>
        <translation>每次落子都需要一个新局面。虚着至多使手数加倍。</translation>
    </message>
    <message>
        <source>Each stone needs a new position. Without the count, all arrangements stand in for the legal ones.</source>
        <translation>每次落子都需要一个新局面。没有精确计数时，用全部排列数代替合法局面数。</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>一局</translation>
    </message>
    <message>
        <source>Both players pass.</source>
        <translation>双方都虚着。</translation>
    </message>
    <message>
        <source>By the bounds of Tromp and Farnebäck.</source>
        <translation>根据 Tromp 和 Farnebäck 的界。</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>至多 %1</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Legend</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
</context>
<context>
    <name>liberty::ui::LessonEditor</name>
    <message>
        <source>&amp;Save the lesson</source>
        <translation>保存课程(&amp;S)</translation>
    </message>
    <message>
        <source>Save the lesson &amp;as…</source>
        <translation>课程另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Add position</source>
        <translation>添加局面</translation>
    </message>
    <message>
        <source>Adds a page with the position of the game that was on show last.</source>
        <translation>用最近显示的棋局的局面添加一页。</translation>
    </message>
    <message>
        <source>Add task</source>
        <translation>添加习题</translation>
    </message>
    <message>
        <source>Adds a task to the page that the cursor is on.</source>
        <translation>为光标所在的页添加习题。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saves the course as a text file.</source>
        <translation>将课程保存为文本文件。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Back to the list of courses. What is not saved stays as a draft.</source>
        <translation>返回课程列表。未保存的内容保留为草稿。</translation>
    </message>
    <message>
        <source>The engine&apos;s check</source>
        <translation>引擎的检查</translation>
    </message>
    <message>
        <source>Find my move</source>
        <translation>找出我的着法</translation>
    </message>
    <message>
        <source>Where would you play?</source>
        <translation>你会下在哪里？</translation>
    </message>
    <message>
        <source>Type my answer</source>
        <translation>输入我的答案</translation>
    </message>
    <message>
        <source>Who leads, and by how much?</source>
        <translation>谁领先，领先多少？</translation>
    </message>
    <message>
        <source>Beat the engine</source>
        <translation>战胜引擎</translation>
    </message>
    <message>
        <source>Win this game.</source>
        <translation>请赢下这盘棋。</translation>
    </message>
    <message>
        <source>Find a move that is proved to win</source>
        <translation>找出已证明的胜着</translation>
    </message>
    <message>
        <source>Find a winning move.</source>
        <translation>请找出一手胜着。</translation>
    </message>
    <message>
        <source>Win by force</source>
        <translation>下出必胜的变化</translation>
    </message>
    <message>
        <source>Type the exact value</source>
        <translation>输入精确值</translation>
    </message>
    <message>
        <source>What is this position worth?</source>
        <translation>这个局面的值是多少？</translation>
    </message>
    <message>
        <source>My course</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>第一课</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>Write here. A blank line starts a paragraph, and **stars** make bold.</source>
        <translation>在这里书写。空行开始新的段落，**星号**表示粗体。</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>局面 %1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>The course that you were writing has changes. Save them?</source>
        <translation>你正在编写的课程有改动。要保存吗？</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>保存课程</translation>
    </message>
    <message>
        <source>Lessons (*.lesson *.txt);;All files (*)</source>
        <translation>课程 (*.lesson *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The draft could not be kept. %1</source>
        <translation>无法保留草稿。%1</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>新建课程</translation>
    </message>
</context>
<context>
    <name>liberty::ui::LessonsPage</name>
    <message>
        <source>Judging</source>
        <translation>正在评判</translation>
    </message>
    <message>
        <source>Checking the lesson file</source>
        <translation>正在检查课程文件</translation>
    </message>
    <message>
        <source>&amp;Previous page</source>
        <translation>上一页(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next page</source>
        <translation>下一页(&amp;N)</translation>
    </message>
    <message>
        <source>E&amp;xplore this position</source>
        <translation>探索此局面(&amp;X)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>The previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>The next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Open this position in a new tab.</source>
        <translation>在新标签页中打开此局面。</translation>
    </message>
    <message>
        <source>&amp;Read the file again</source>
        <translation>重新读取文件(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Close the course</source>
        <translation>关闭课程(&amp;C)</translation>
    </message>
    <message>
        <source>Open a &amp;lesson file…</source>
        <translation>打开课程文件(&amp;L)…</translation>
    </message>
    <message>
        <source>Open a lesson file</source>
        <translation>打开课程文件</translation>
    </message>
    <message>
        <source>Lessons (*.lesson *.txt);;All files (*)</source>
        <translation>课程 (*.lesson *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Forget my progress</source>
        <translation>清除我的进度(&amp;F)</translation>
    </message>
    <message>
        <source>%1 was not opened. %2</source>
        <translation>未能打开 %1。%2</translation>
    </message>
    <message>
        <source>%1, page %2 of %3</source>
        <translation>%1，第 %2 页，共 %3 页</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Mend it here</source>
        <translation>在此修改</translation>
    </message>
    <message>
        <source>More mistakes follow. Edit lists them all.</source>
        <translation>还有更多错误。“编辑”会全部列出。</translation>
    </message>
    <message>
        <source>Ne&amp;w lesson</source>
        <translation>新建课程(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Edit this course</source>
        <translation>编辑此课程(&amp;E)</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Write a course of your own, beside a preview.</source>
        <translation>一边预览，一边编写自己的课程。</translation>
    </message>
    <message>
        <source>Change this course. Of a built-in one you get a copy.</source>
        <translation>修改此课程。内置课程会生成副本。</translation>
    </message>
    <message>
        <source>&lt;h2&gt;Lessons&lt;/h2&gt;&lt;p&gt;Pick a lesson on the left, and turn its pages. Where a page has a task, click your move on the board or type your answer. The engine judges it: any move that does the job is accepted, and a losing one is answered by playing the refutation.&lt;/p&gt;&lt;p&gt;F11 enlarges the text for a projector. &lt;b&gt;New lesson&lt;/b&gt; starts a course of your own, with a preview of the page that you are typing. Ctrl+Shift+A, in any tab with a game, adds its position as a page. The engine checks what you write, and marks the line at fault.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;课程&lt;/h2&gt;&lt;p&gt;在左侧选择一课，然后逐页阅读。遇到习题时，在棋盘上单击落子或输入答案。引擎会评判：任何能达到目的的着法都算对，对败着则会下出反驳的变化。&lt;/p&gt;&lt;p&gt;F11 可放大文字以便投影。&lt;b&gt;新建课程&lt;/b&gt;可开始编写自己的课程，并预览正在输入的页。在任何棋局标签页中按 Ctrl+Shift+A，可将其局面添加为一页。引擎会检查你写的内容，并标出有错的行。&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>liberty::ui::MainWindow</name>
    <message>
        <source>Liberty Lab</source>
        <translation>Liberty Lab</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Help and keys</source>
        <translation>帮助与按键(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Liberty Lab</source>
        <translation>关于 Liberty Lab(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Projector</source>
        <translation>投影模式(&amp;P)</translation>
    </message>
    <message>
        <source>About Liberty Lab</source>
        <translation>关于 Liberty Lab</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Liberty Lab %1&lt;/h3&gt;&lt;p&gt;The mathematics of Go-like games, computed exactly.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Liberty Lab %1&lt;/h3&gt;&lt;p&gt;精确计算围棋类游戏的数学。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>首选项(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>Opens an empty board in a new tab.</source>
        <translation>在新标签页中打开空棋盘。</translation>
    </message>
    <message>
        <source>New tab</source>
        <translation>新标签页</translation>
    </message>
    <message>
        <source>&amp;Unsaved work</source>
        <translation>未保存的工作(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Close the tab</source>
        <translation>关闭标签页(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Tabs</source>
        <translation>标签页(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>下一个标签页(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous tab</source>
        <translation>上一个标签页(&amp;P)</translation>
    </message>
    <message>
        <source>Add this position to a &amp;lesson</source>
        <translation>将此局面添加到课程(&amp;L)</translation>
    </message>
    <message>
        <source>Set up a position in another tab first.</source>
        <translation>请先在另一个标签页中摆好局面。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ManualView</name>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
</context>
<context>
    <name>liberty::ui::MatchDialog</name>
    <message>
        <source>Set up a matc&amp;h…</source>
        <translation>设置比赛(&amp;H)…</translation>
    </message>
    <message>
        <source>Play with clocks or against another engine, or watch two engines.</source>
        <translation>计时对弈、与其他引擎对弈，或观看两个引擎对弈。</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分钟</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source> s for each move</source>
        <translation> 秒每手</translation>
    </message>
    <message>
        <source>Set up a match</source>
        <translation>设置比赛</translation>
    </message>
    <message>
        <source>The position on the board</source>
        <translation>棋盘上的局面</translation>
    </message>
    <message>
        <source>%1×%1</source>
        <translation>%1×%1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Liberty Lab&apos;s level</source>
        <translation>Liberty Lab 的级别</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Main time</source>
        <translation>基本时间</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>读秒</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Liberty Lab</source>
        <translation>Liberty Lab</translation>
    </message>
    <message>
        <source>Another engine</source>
        <translation>其他引擎</translation>
    </message>
    <message>
        <source>The command line of a GTP engine</source>
        <translation>GTP 引擎的命令行</translation>
    </message>
    <message>
        <source>Give one colour to a program. The Play tool moves for both.</source>
        <translation>请让程序执一方。用“行棋”工具可以替双方落子。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::MessageBar</name>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Close this message (Esc)</source>
        <translation>关闭此消息（Esc）</translation>
    </message>
</context>
<context>
    <name>liberty::ui::MoveEntry</name>
    <message>
        <source>%1 has no move from %2. %3</source>
        <translation>%1无法从 %2 走棋。%3</translation>
    </message>
    <message>
        <source>Click a marked point to finish the move.</source>
        <translation>单击有标记的点以完成这一手。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::MovesTab</name>
    <message>
        <source>Move</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Value after it</source>
        <translation>此后的值</translation>
    </message>
    <message>
        <source>Double-click, or press Enter, to play this move.</source>
        <translation>双击或按 Enter 可下这一手。</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>合法着法</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>An illegal position has no moves.</source>
        <translation>非法局面没有着法。</translation>
    </message>
    <message>
        <source>%1 has no legal move.</source>
        <translation>%1没有合法着法。</translation>
    </message>
    <message>
        <source>%1&apos;s legal moves: %2, of which judged so far: %3.</source>
        <translation>%1的合法着法：%2，其中已评判：%3。</translation>
    </message>
    <message>
        <source>%1&apos;s winning moves: %2 of %3.</source>
        <translation>%1的胜着：%3 个中有 %2 个。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::NavigationBar</name>
    <message>
        <source>&amp;Previous variation</source>
        <translation>上一个变化(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next variation</source>
        <translation>下一个变化(&amp;N)</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Odometer</name>
    <message>
        <source>Odometer</source>
        <translation>里程表</translation>
    </message>
    <message>
        <source>The counters of the game, the slowest first. Full numbers shows all their wheels.</source>
        <translation>对局的各个计数器，最慢的在前。“完整数字”会显示它们的全部转轮。</translation>
    </message>
    <message>
        <source>%1, on %2 wheels</source>
        <translation>%1，共 %2 位</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Opener</name>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Paste a position or a game</source>
        <translation>粘贴局面或对局(&amp;P)</translation>
    </message>
    <message>
        <source>Next &amp;game in this file</source>
        <translation>此文件中的下一局(&amp;G)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开的文件(&amp;R)</translation>
    </message>
    <message>
        <source>Reopen &amp;with an encoding</source>
        <translation>以指定编码重新打开(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Clear this list</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>&amp;Another…</source>
        <translation>其他(&amp;A)…</translation>
    </message>
    <message>
        <source>The name of the encoding:</source>
        <translation>编码名称：</translation>
    </message>
    <message>
        <source>Open a game or a position</source>
        <translation>打开对局或局面</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Save this game before going on to the next.</source>
        <translation>请先保存本局，再转到下一局。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>%1 The moves are all there.</source>
        <translation>%1着法完整无缺。</translation>
    </message>
    <message>
        <source>This is game %1 of %2 in the file. Saving keeps them all.</source>
        <translation>这是文件中 %2 局里的第 %1 局。保存时会全部保留。</translation>
    </message>
    <message>
        <source>Nothing was opened. %1</source>
        <translation>未打开任何内容。%1</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>未粘贴任何内容。%1</translation>
    </message>
    <message>
        <source>SGF files, diagrams, boards and worksheets (*.sgf *.txt *.calc)</source>
        <translation>SGF 文件、棋图、棋盘和工作表 (*.sgf *.txt *.calc)</translation>
    </message>
</context>
<context>
    <name>liberty::ui::OpeningsPage</name>
    <message>
        <source>Wins</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>和</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>What a first move there leads to, with best play.</source>
        <translation>第一手下在该处、双方最佳应对时的结果。</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>棋种</translation>
    </message>
    <message>
        <source>First moves</source>
        <translation>第一手</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>Exact, and computed by this program, without komi or the swap rule. The table leaves out mirror images. A double click or Enter opens a board.</source>
        <translation>由本程序算出的精确结果，不含贴目和交换规则。表中省略了对称的着法。双击或按 Enter 打开棋盘。</translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>负</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>和</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Opponent</name>
    <message>
        <source>Choosing a move</source>
        <translation>正在选择着法</translation>
    </message>
    <message>
        <source>Looking for a hint</source>
        <translation>正在寻找提示</translation>
    </message>
    <message>
        <source>It is the program&apos;s turn.</source>
        <translation>现在轮到程序。</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>棋手</translation>
    </message>
    <message>
        <source>Thinking on your time</source>
        <translation>利用你的时间思考</translation>
    </message>
    <message>
        <source>Liberty Lab (%1)</source>
        <translation>Liberty Lab（%1）</translation>
    </message>
    <message>
        <source>result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>liberty::ui::OpponentPanel</name>
    <message>
        <source>The program would play here.</source>
        <translation>程序会下在这里。</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>提示(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>悔棋(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续(&amp;R)</translation>
    </message>
    <message>
        <source>Marks the move that the program would make in your place.</source>
        <translation>标出程序处在你的位置时会下的一手。</translation>
    </message>
    <message>
        <source>Goes back to before your last move. The line stays in the game tree.</source>
        <translation>退回到你的上一手之前。这条变化会留在棋谱树中。</translation>
    </message>
    <message>
        <source>Lets the program move in this position.</source>
        <translation>让程序在此局面落子。</translation>
    </message>
    <message>
        <source>You may change sides at any time. Black starts a new game.</source>
        <translation>你可以随时换边。新对局由黑方先下。</translation>
    </message>
    <message>
        <source>%1×%1</source>
        <translation>%1×%1</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>你执</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Legal moves: Black %1, White %2</source>
        <translation>合法着法：黑方 %1，白方 %2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>No verdict yet</source>
        <translation>尚无结论</translation>
    </message>
    <message>
        <source>One comes with each move of the program, and with each hint.</source>
        <translation>程序每下一手、每给一次提示，都会给出结论。</translation>
    </message>
    <message>
        <source>%1 has won</source>
        <translation>%1已获胜</translation>
    </message>
    <message>
        <source>Take a move back to try again, or start a new game.</source>
        <translation>悔棋再试，或开始新对局。</translation>
    </message>
    <message>
        <source>%1 wins with best play</source>
        <translation>按最佳着法%1胜</translation>
    </message>
    <message>
        <source>Proved by a complete search.</source>
        <translation>经完整搜索证明。</translation>
    </message>
    <message>
        <source>Your move, as %1</source>
        <translation>轮到你（%1）</translation>
    </message>
    <message>
        <source>The program is thinking…</source>
        <translation>程序正在思考…</translation>
    </message>
    <message>
        <source>The game is paused</source>
        <translation>对局已暂停</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>The program wins</source>
        <translation>程序获胜</translation>
    </message>
    <message>
        <source>This cannot be played</source>
        <translation>此局面无法对弈</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>%1下在 %2。</translation>
    </message>
    <message>
        <source>Hint: %1 looks best. That is an estimate.</source>
        <translation>提示：%1 看来最好。这只是估计。</translation>
    </message>
    <message>
        <source>Hint: %1 wins. That is proved.</source>
        <translation>提示：%1 获胜。这已得到证明。</translation>
    </message>
    <message>
        <source>The moves that each player could make now. Whoever runs out first loses.</source>
        <translation>双方现在各自可下的着法数。先用完的一方输。</translation>
    </message>
    <message>
        <source>Starts a new game on a board of this size. For any other board, set it up on the left. Undo brings the old game back.</source>
        <translation>在此大小的棋盘上开始新对局。其他棋盘请在左侧摆出。撤销可恢复原来的对局。</translation>
    </message>
    <message>
        <source>The program resigns</source>
        <translation>程序认输</translation>
    </message>
    <message>
        <source>It is the program&apos;s turn, as %1. Resume lets it move here, or you can change sides below.</source>
        <translation>轮到程序（%1）。“继续”可让它在这里落子，也可以在下方交换双方。</translation>
    </message>
    <message>
        <source>%1 Whoever cannot move loses.</source>
        <translation>%1无处可下的一方输。</translation>
    </message>
    <message>
        <source>Looks at a few moves, mostly near yours, and misses the rest.</source>
        <translation>只看少数几手，多在你落子的附近，其余的都会漏掉。</translation>
    </message>
    <message>
        <source>Looks a little wider, and makes no mistake in a simple ending.</source>
        <translation>看得稍宽一些，简单的终局不会出错。</translation>
    </message>
    <message>
        <source>Sees most good moves, and answers at once.</source>
        <translation>能看到大多数好棋，并立即应答。</translation>
    </message>
    <message>
        <source>Thinks for up to a second a move, and on your time.</source>
        <translation>每手最多思考一秒，也利用你的时间。</translation>
    </message>
    <message>
        <source>Thinks for up to five seconds a move, and on your time.</source>
        <translation>每手最多思考五秒，也利用你的时间。</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>都不执</translation>
    </message>
    <message>
        <source>How well the program plays. Only the beginner lets go of a win that is proved.</source>
        <translation>程序的水平。只有最低级别会放过已证明的胜局。</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1正在思考…</translation>
    </message>
    <message>
        <source>Hint: every move is proved to lose, but %1 looks the best try.</source>
        <translation>提示：已证明每一手都会输，但 %1 看起来最值得一试。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::OptionsBar</name>
    <message>
        <source>Suicide</source>
        <translation>自杀</translation>
    </message>
    <message>
        <source>A chain of two or more stones may take its own last liberty, and is then removed.</source>
        <translation>两子或以上的棋串可以自填最后一口气，随后被提掉。</translation>
    </message>
    <message>
        <source>Prisoner return</source>
        <translation>还俘子</translation>
    </message>
    <message>
        <source>A captor keeps the stones, and may hand one back in place of a move.</source>
        <translation>提子的一方保留俘子，并可交还一颗来代替落子。</translation>
    </message>
    <message>
        <source>Swap rule</source>
        <translation>交换规则</translation>
    </message>
    <message>
        <source>White may take over Black&apos;s first stone, so Black should open with a fair one.</source>
        <translation>白方可以接管黑方的第一子，所以黑方应以公平的一手开局。</translation>
    </message>
    <message>
        <source>Komi</source>
        <translation>贴目</translation>
    </message>
    <message>
        <source>The prisoners that White holds at the start.</source>
        <translation>白方开局时持有的俘子。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::OverlayBar</name>
    <message>
        <source>Overlays</source>
        <translation>叠加层</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Page</name>
    <message>
        <source>%1 %2×%3</source>
        <translation>%1 %2×%3</translation>
    </message>
    <message>
        <source>Send &amp;to</source>
        <translation>发送到(&amp;T)</translation>
    </message>
    <message>
        <source>Opens this position in a new tab: under other rules, in a worksheet or side by side.</source>
        <translation>在新标签页中打开这个局面：换用其他规则、放入工作表或并排比较。</translation>
    </message>
    <message>
        <source>A worksheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Side by side with a copy</source>
        <translation>与副本并排</translation>
    </message>
</context>
<context>
    <name>liberty::ui::PageText</name>
    <message>
        <source>Lesson text</source>
        <translation>课文</translation>
    </message>
</context>
<context>
    <name>liberty::ui::PlayersBar</name>
    <message>
        <source>%1 overtime</source>
        <translation>读秒 %1</translation>
    </message>
</context>
<context>
    <name>liberty::ui::PositionPage</name>
    <message>
        <source>Valuing the small parts</source>
        <translation>正在对较小的独立部分求值</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>正在求解</translation>
    </message>
    <message>
        <source>Judging each move</source>
        <translation>正在评判每一手</translation>
    </message>
    <message>
        <source>Finding the value</source>
        <translation>正在求值</translation>
    </message>
    <message>
        <source>Adding the regions</source>
        <translation>正在对区域求和</translation>
    </message>
    <message>
        <source>Valuing each move</source>
        <translation>正在对每一手求值</translation>
    </message>
    <message>
        <source>The analysis is complete.</source>
        <translation>分析已完成。</translation>
    </message>
    <message>
        <source>Play against the pr&amp;ogram</source>
        <translation>与程序对弈(&amp;O)</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>规范形</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>计算器</translation>
    </message>
    <message>
        <source>Play against the program, from this position or on a new board, or go back to the analysis.</source>
        <translation>从此局面或在新棋盘上与程序对弈，或返回分析。</translation>
    </message>
    <message>
        <source>Looking for a line</source>
        <translation>正在寻找变化</translation>
    </message>
    <message>
        <source>Calculating</source>
        <translation>正在计算</translation>
    </message>
    <message>
        <source>Back to the analysis</source>
        <translation>返回分析</translation>
    </message>
    <message>
        <source>Play against the program</source>
        <translation>与程序对弈</translation>
    </message>
    <message>
        <source>Estimating</source>
        <translation>正在估计</translation>
    </message>
    <message>
        <source>&lt;h2&gt;NoGo&lt;/h2&gt;&lt;p&gt;The players place stones in turn. No move may leave a chain of either colour without a liberty, so nothing is ever captured. Whoever cannot move loses.&lt;/p&gt;&lt;p&gt;With the Black tool, the left button puts a black stone and the right button a white one. A click on a stone removes it, and dragging paints. The Play tool makes moves by the rules. A move or an edit in the middle of a game starts a variation. The wheel zooms, and the middle button pans.&lt;/p&gt;&lt;p&gt;A &lt;b&gt;value&lt;/b&gt; says all that matters about a position, from Black&apos;s side. A number counts spare moves; 0 means that whoever starts loses; * is one move that either player may take; {2 | *} is a position that Black can move to 2, and White to *.&lt;/p&gt;&lt;p&gt;A &lt;b&gt;region&lt;/b&gt; is a connected set of empty points. A chain with liberties in two regions ties them together, and then their values may not add up to the whole. The Regions tab shows whether they do. &lt;b&gt;Parts&lt;/b&gt; always add.&lt;/p&gt;&lt;p&gt;On a large board the answer is first an &lt;b&gt;estimate&lt;/b&gt;, and the best moves are marked with their chances. A proof replaces it when there is one. &lt;b&gt;Review&lt;/b&gt; graphs a whole game, and lists its mistakes.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Play against the program&lt;/b&gt; starts a game from the position on the board, or on a new board. Esc makes the program move at once.&lt;/p&gt;&lt;p&gt;The box above the answer changes the rules, and keeps the moves. Where a move has two points, as a domino does, click both or drag.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;不围棋&lt;/h2&gt;&lt;p&gt;双方轮流落子。任何着法都不得使任一方的棋串没有气，所以永远不会提子。无处可下的一方输。&lt;/p&gt;&lt;p&gt;使用“黑方”工具时，左键放黑子，右键放白子。单击棋子可移除，拖动可连续放置。“行棋”工具按规则落子。在对局中途落子或编辑会产生一个变化。滚轮缩放，中键平移。&lt;/p&gt;&lt;p&gt;&lt;b&gt;值&lt;/b&gt;从黑方的角度概括了局面的全部要点。数表示多出的手数；0 表示先下的一方输；* 是任何一方都可下的一手；{2 | *} 是黑方可走到 2、白方可走到 * 的局面。&lt;/p&gt;&lt;p&gt;&lt;b&gt;区域&lt;/b&gt;是一组相连的空点。在两个区域都有气的棋串把它们联系在一起，这时各区域的值之和可能不等于整体。“区域”选项卡显示是否相等。&lt;b&gt;独立部分&lt;/b&gt;总是可加的。&lt;/p&gt;&lt;p&gt;在大棋盘上，首先给出的是&lt;b&gt;估计&lt;/b&gt;，最佳着法上标有其胜率。得到证明后，证明会取代估计。&lt;b&gt;复盘&lt;/b&gt;会画出整盘棋的走势，并列出失误。&lt;/p&gt;&lt;p&gt;&lt;b&gt;与程序对弈&lt;/b&gt;可从当前局面或在新棋盘上开始对局。按 Esc 可让程序立即落子。&lt;/p&gt;&lt;p&gt;答案上方的选择框可更换规则，并保留着法。像骨牌那样由两个点组成的着法，依次单击或拖动即可。&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>liberty::ui::PreferencesDialog</name>
    <message>
        <source>The colours of the window.</source>
        <translation>窗口的配色。</translation>
    </message>
    <message>
        <source>The translations are machine-made. No native speaker has checked them.</source>
        <translation>译文由机器生成，未经母语者校对。</translation>
    </message>
    <message>
        <source>How values are written. The calculator reads all three ways.</source>
        <translation>值的书写方式。三种写法计算器都能读取。</translation>
    </message>
    <message>
        <source>The most threads that long work may use.</source>
        <translation>耗时的计算最多可用的线程数。</translation>
    </message>
    <message>
        <source>The most memory that analysis may use. A change applies to new work.</source>
        <translation>分析最多可用的内存。更改对新开始的计算生效。</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>As in the books</source>
        <translation>书本写法</translation>
    </message>
    <message>
        <source>As in a terminal</source>
        <translation>终端写法</translation>
    </message>
    <message>
        <source>Braces only</source>
        <translation>仅用花括号</translation>
    </message>
    <message>
        <source>All cores (%1)</source>
        <translation>全部核心（%1）</translation>
    </message>
    <message>
        <source>A quarter of the machine&apos;s (%1)</source>
        <translation>本机内存的四分之一（%1）</translation>
    </message>
    <message>
        <source>Restart &amp;now</source>
        <translation>立即重启(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Notation of &amp;values</source>
        <translation>值的记法(&amp;V)</translation>
    </message>
    <message>
        <source>T&amp;hreads</source>
        <translation>线程数(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Memory cap</source>
        <translation>内存上限(&amp;M)</translation>
    </message>
    <message>
        <source>The preferences cannot be written to disk, so they will be lost when the program ends.</source>
        <translation>无法把首选项写入磁盘，程序结束后它们将丢失。</translation>
    </message>
    <message>
        <source>The language and the notation change at the next start. Your work is kept.</source>
        <translation>语言和记法将在下次启动时生效。你的工作会保留。</translation>
    </message>
    <message>
        <source>The language of the window and the lessons.</source>
        <translation>窗口和课程的语言。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ProofPage</name>
    <message>
        <source>A line of the proof answers each move that you have now.</source>
        <translation>你现在的每一手，证明中都有一行来应对。</translation>
    </message>
    <message>
        <source>A count settles it: the proof is sure of as many moves as you can have.</source>
        <translation>数一数即可定论：证明一方确保的手数不少于你能下的手数。</translation>
    </message>
    <message>
        <source>The rest needs no lines: the checker&apos;s own search finds that you lose.</source>
        <translation>余下部分无需列出：检验器自行搜索即可得知你会输。</translation>
    </message>
    <message>
        <source>Open a &amp;proof…</source>
        <translation>打开证明(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Take back my move</source>
        <translation>撤回我的一手(&amp;T)</translation>
    </message>
    <message>
        <source>Start &amp;over</source>
        <translation>重新开始(&amp;O)</translation>
    </message>
    <message>
        <source>Reading the proof</source>
        <translation>正在读取证明</translation>
    </message>
    <message>
        <source>Finding the reply</source>
        <translation>正在寻找应手</translation>
    </message>
    <message>
        <source>Checking the proof</source>
        <translation>正在检验证明</translation>
    </message>
    <message>
        <source>The proof is not checked. %1</source>
        <translation>证明尚未检验。%1</translation>
    </message>
    <message>
        <source>An example, proved just now. For your own, run: liberty solve BOARD --proof FILE</source>
        <translation>这是刚刚证明的示例。要证明自己的局面，请运行：liberty solve BOARD --proof FILE</translation>
    </message>
    <message>
        <source>Opens and checks a file from liberty solve --proof.</source>
        <translation>打开并检验 liberty solve --proof 生成的文件。</translation>
    </message>
    <message>
        <source>Takes back your last move, and the reply to it.</source>
        <translation>撤回你的上一手及其应手。</translation>
    </message>
    <message>
        <source>Goes back to your first turn.</source>
        <translation>回到你的第一手。</translation>
    </message>
    <message>
        <source>&lt;h2&gt;Proofs&lt;/h2&gt;&lt;p&gt;A proof is a winning strategy for a NoGo position, written by &lt;code&gt;liberty solve BOARD --proof FILE&lt;/code&gt;. This page checks each of its lines, without the solver.&lt;/p&gt;&lt;p&gt;Meanwhile you can try to beat it. You have the side that is said to lose: click a point, and the proof replies.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;证明&lt;/h2&gt;&lt;p&gt;证明是不围棋局面的必胜策略，由 &lt;code&gt;liberty solve BOARD --proof FILE&lt;/code&gt; 写出。本页不借助求解器，逐行检验它。&lt;/p&gt;&lt;p&gt;与此同时，你可以试着击败它。你执被判为输的一方：点击一个点，证明就会应对。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Open a proof</source>
        <translation>打开证明</translation>
    </message>
    <message>
        <source>Proofs (*.proof)</source>
        <translation>证明 (*.proof)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Claim: %1 wins moving first</source>
        <translation>断言：%1先下则胜</translation>
    </message>
    <message>
        <source>Claim: %1 loses moving first</source>
        <translation>断言：%1先下则负</translation>
    </message>
    <message>
        <source>It is being checked. You can play meanwhile.</source>
        <translation>正在检验。你可以同时落子。</translation>
    </message>
    <message>
        <source>The proof does not hold. %1</source>
        <translation>证明不成立。%1</translation>
    </message>
    <message>
        <source>The proof holds. Positions checked: %L1</source>
        <translation>证明成立。已检验的局面：%L1</translation>
    </message>
    <message>
        <source>You have beaten the proof: it has no winning move here.</source>
        <translation>你击败了证明：它在此处没有胜着。</translation>
    </message>
    <message>
        <source>The proof is to move.</source>
        <translation>轮到证明落子。</translation>
    </message>
    <message>
        <source>You have no move left, so the proof wins.</source>
        <translation>你已无处可下，证明获胜。</translation>
    </message>
    <message>
        <source>You play %1. Try to beat it.</source>
        <translation>你执%1。试着击败它。</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>证明</translation>
    </message>
</context>
<context>
    <name>liberty::ui::QuizPage</name>
    <message>
        <source>&amp;Next eye</source>
        <translation>下一只眼(&amp;N)</translation>
    </message>
    <message>
        <source>What is this eye worth to Black?</source>
        <translation>这只眼对黑方值多少？</translation>
    </message>
    <message>
        <source>Gives this answer.</source>
        <translation>选择此答案。</translation>
    </message>
    <message>
        <source>Asks about another eye.</source>
        <translation>换一只眼出题。</translation>
    </message>
    <message>
        <source>The largest eyes to ask about</source>
        <translation>出题的眼的最大尺寸</translation>
    </message>
    <message>
        <source>Up to %1 points</source>
        <translation>至多 %1 个点</translation>
    </message>
    <message>
        <source>&lt;h2&gt;The quiz&lt;/h2&gt;&lt;p&gt;It draws an eye from the gallery. First choose what the eye is worth to Black, with a click or the keys A to D. Then click the point where the named player does best to start. Any of the best moves counts as right.&lt;/p&gt;&lt;p&gt;{3 | 2} is an eye that Black can move to 3, and White to 2. ↑ is a little more than nothing, ↓ a little less, and * is one move for either player.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;测验&lt;/h2&gt;&lt;p&gt;从图库中抽出一只眼。先单击或按 A 至 D 键，选出这只眼对黑方的值。再单击指定一方先下时的最佳点。任何一个最佳着法都算对。&lt;/p&gt;&lt;p&gt;{3 | 2} 表示黑方可走到 3、白方可走到 2 的眼。↑ 比零略大，↓ 比零略小，* 是任何一方都可下的一手。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%2 题中答对 %1 题</translation>
    </message>
    <message>
        <source>Right: it is worth %1.</source>
        <translation>正确：它的值是 %1。</translation>
    </message>
    <message>
        <source>No: it is worth %1.</source>
        <translation>不对：它的值是 %1。</translation>
    </message>
    <message>
        <source>Where does %1 play first?</source>
        <translation>%1先下在哪里？</translation>
    </message>
    <message>
        <source>Click a point of the eye.</source>
        <translation>请单击眼内的一个点。</translation>
    </message>
    <message>
        <source>First choose the value.</source>
        <translation>请先选择值。</translation>
    </message>
    <message>
        <source>Choose a legal move inside the eye.</source>
        <translation>请在眼内选择一个合法着法。</translation>
    </message>
    <message>
        <source>Right: %1 leaves Black %2.</source>
        <translation>正确：%1 之后黑方剩下 %2。</translation>
    </message>
    <message>
        <source>No: %1 leaves Black %2, but %3 leaves %4.</source>
        <translation>不对：%1 之后黑方剩下 %2，而 %3 之后剩下 %4。</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>测验</translation>
    </message>
</context>
<context>
    <name>liberty::ui::RecordsPanel</name>
    <message>
        <source>The game on the board</source>
        <translation>棋盘上的对局</translation>
    </message>
    <message>
        <source>The longest game</source>
        <translation>最长的对局</translation>
    </message>
    <message>
        <source>The number of games</source>
        <translation>对局总数</translation>
    </message>
    <message>
        <source>S&amp;how it</source>
        <translation>显示(&amp;H)</translation>
    </message>
    <message>
        <source>Puts the longest game found on the board.</source>
        <translation>把已找到的最长对局摆到棋盘上。</translation>
    </message>
    <message>
        <source>S&amp;earch on</source>
        <translation>继续搜索(&amp;E)</translation>
    </message>
    <message>
        <source>Searches for a longer game, or for the proof that there is none, until you stop it.</source>
        <translation>搜索更长的对局，或证明它不存在，直到你停止为止。</translation>
    </message>
    <message>
        <source>Count su&amp;ch games</source>
        <translation>统计此类对局(&amp;C)</translation>
    </message>
    <message>
        <source>Counts the longest games, one by one.</source>
        <translation>逐一统计最长的对局。</translation>
    </message>
    <message>
        <source>Count e&amp;xactly</source>
        <translation>精确统计(&amp;X)</translation>
    </message>
    <message>
        <source>Counts all games. Past 2x2 this will not end, and gives only a lower bound when stopped.</source>
        <translation>统计所有对局。超过 2x2 时不会结束，停止后只能给出下界。</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>Positions used</source>
        <translation>已用局面</translation>
    </message>
    <message>
        <source>%v of %m positions used</source>
        <translation>已用 %v 个局面，共 %m 个</translation>
    </message>
    <message>
        <source>Of the legal positions, in which every chain has a liberty.</source>
        <translation>指合法局面，即每个棋串都有气的局面。</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>正在抽样</translation>
    </message>
    <message>
        <source>Counting the longest games</source>
        <translation>正在统计最长的对局</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>1 stone</source>
        <translation>1 子</translation>
    </message>
    <message>
        <source>%L1 stones</source>
        <translation>%L1 子</translation>
    </message>
    <message>
        <source>1 move</source>
        <translation>1 手</translation>
    </message>
    <message>
        <source>%L1 moves</source>
        <translation>%L1 手</translation>
    </message>
    <message>
        <source>That beats the longest game that the search has found!</source>
        <translation>这超过了搜索找到的最长对局！</translation>
    </message>
    <message>
        <source>No game is longer.</source>
        <translation>没有更长的对局。</translation>
    </message>
    <message>
        <source>That equals the longest game found.</source>
        <translation>这与已找到的最长对局一样长。</translation>
    </message>
    <message>
        <source>%1 short of the longest game.</source>
        <translation>比最长的对局少 %1。</translation>
    </message>
    <message>
        <source>%1 short of the longest game found.</source>
        <translation>比已找到的最长对局少 %1。</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>轮到%1。</translation>
    </message>
    <message>
        <source>Both players have passed.</source>
        <translation>双方都已虚着。</translation>
    </message>
    <message>
        <source>%1 to move, after a pass.</source>
        <translation>虚着之后，轮到%1。</translation>
    </message>
    <message>
        <source>A lower bound. No game has more than %1.</source>
        <translation>这是下界。任何对局都不超过 %1。</translation>
    </message>
    <message>
        <source>Passes count, the closing two included.</source>
        <translation>虚着计入手数，包括最后两次。</translation>
    </message>
    <message>
        <source>It visits every legal position.</source>
        <translation>它经过每一个合法局面。</translation>
    </message>
    <message>
        <source>It visits %L1 of the %L2 legal positions.</source>
        <translation>它经过 %L2 个合法局面中的 %L1 个。</translation>
    </message>
    <message>
        <source>Games of this length: %1.</source>
        <translation>此长度的对局数：%1。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>Counted before the stop: %1.</source>
        <translation>停止前已统计：%1。</translation>
    </message>
    <message>
        <source>The game of two passes is one of them.</source>
        <translation>只有两次虚着的对局也算一局。</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>From %L1 random games. On larger boards such a sample runs far too low. %2</source>
        <translation>根据 %L1 局随机对局。在较大的棋盘上，这样的抽样会严重偏低。%2</translation>
    </message>
    <message>
        <source>Sampling…</source>
        <translation>正在抽样…</translation>
    </message>
    <message>
        <source>%1 cannot move, and loses.</source>
        <translation>%1无子可下，告负。</translation>
    </message>
    <message>
        <source>Each goes on until a player cannot move.</source>
        <translation>每局都下到一方无子可下为止。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Recovery</name>
    <message>
        <source>Some of the last work could not be restored, and its file was set aside. %1</source>
        <translation>上次的部分工作无法恢复，其文件已另行存放。%1</translation>
    </message>
    <message>
        <source>Your work cannot be kept for the next start, so save it yourself. %1</source>
        <translation>你的工作无法保留到下次启动，请自行保存。%1</translation>
    </message>
    <message>
        <source>That work was not saved. It is kept under File, Unsaved work.</source>
        <translation>该工作未保存，已保留在“文件”的“未保存的工作”中。</translation>
    </message>
    <message>
        <source>Close without saving?</source>
        <translation>不保存就关闭吗？</translation>
    </message>
    <message>
        <source>That work is not saved, and it cannot be kept. %1</source>
        <translation>该工作未保存，也无法保留。%1</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>不保存就退出吗？</translation>
    </message>
    <message>
        <source>There is unsaved work, and it cannot be kept for the next start. %1</source>
        <translation>有未保存的工作，且无法保留到下次启动。%1</translation>
    </message>
</context>
<context>
    <name>liberty::ui::RegionsTab</name>
    <message>
        <source>Show me</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Values of the regions</source>
        <translation>各区域的值</translation>
    </message>
    <message>
        <source>Each region cut out as an empty board of its shape.</source>
        <translation>把每个区域切成同形状的空棋盘。</translation>
    </message>
    <message>
        <source>Sum of regions</source>
        <translation>区域之和</translation>
    </message>
    <message>
        <source>Plays the shortest line in one region that changes what is legal in another.</source>
        <translation>演示在一个区域内改变另一区域合法着法的最短变化。</translation>
    </message>
    <message>
        <source>Each region with the chains that touch it, which keep only their liberties there.</source>
        <translation>每个区域连同与之相邻的棋串，这些棋串只保留在该区域内的气。</translation>
    </message>
    <message>
        <source>Each region with the stones that touch it.</source>
        <translation>每个区域连同与之相邻的棋子。</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>整个棋盘</translation>
    </message>
    <message>
        <source>The value of the position as it stands.</source>
        <translation>当前局面本身的值。</translation>
    </message>
    <message>
        <source>What the regions are worth side by side, each on a board of its own.</source>
        <translation>把各区域分别放在各自的棋盘上并列时的值。</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差</translation>
    </message>
    <message>
        <source>The whole less the sum. The regions add if it is 0.</source>
        <translation>整体减去和。差为 0 则区域可加。</translation>
    </message>
    <message>
        <source>It favours</source>
        <translation>有利于</translation>
    </message>
    <message>
        <source>Who wins the difference, played as a game.</source>
        <translation>把差当作博弈来下时谁胜。</translation>
    </message>
    <message>
        <source>Region %1</source>
        <translation>区域 %1</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>whoever starts</source>
        <translation>先手方</translation>
    </message>
    <message>
        <source>nobody: they add</source>
        <translation>无：可加</translation>
    </message>
    <message>
        <source>There is no verdict on an illegal position.</source>
        <translation>非法局面没有结论。</translation>
    </message>
    <message>
        <source>A verdict needs two regions or more. Wall one off with stones.</source>
        <translation>要得出结论，至少需要两个区域。请用棋子隔出一个。</translation>
    </message>
    <message>
        <source>The rule of %1 looks only one step away, so its walled regions always add up to the whole.</source>
        <translation>%1 的规则只涉及相邻的点，所以带墙区域之和总是等于整体。</translation>
    </message>
    <message>
        <source>A live tie joins the regions. Whether it matters depends on the values.</source>
        <translation>有效纽带连接着这些区域。是否有影响取决于它们的值。</translation>
    </message>
    <message>
        <source>Bare</source>
        <translation>裸</translation>
    </message>
    <message>
        <source>Walled</source>
        <translation>带墙</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ReplayPage</name>
    <message>
        <source>The start. %1 is to move.</source>
        <translation>开局。轮到%1。</translation>
    </message>
    <message>
        <source>%1 is to move.</source>
        <translation>轮到%1。</translation>
    </message>
    <message>
        <source>Stones are set up. %1 is to move.</source>
        <translation>已摆好棋子。轮到%1。</translation>
    </message>
    <message>
        <source>Move %1: %2 passes.</source>
        <translation>第 %1 手：%2虚着。</translation>
    </message>
    <message>
        <source>Move %1: %2 at %3, a suicide.</source>
        <translation>第 %1 手：%2下在 %3，是自杀。</translation>
    </message>
    <message>
        <source>Move %1: %2 at %3.</source>
        <translation>第 %1 手：%2下在 %3。</translation>
    </message>
    <message>
        <source>Move %1: %2 at %3, capturing %4.</source>
        <translation>第 %1 手：%2下在 %3，提 %4 子。</translation>
    </message>
    <message>
        <source>Gives the record these rules, and keeps all its moves. Undo takes that back.</source>
        <translation>让棋谱采用这些规则，并保留所有着法。可以撤销。</translation>
    </message>
    <message>
        <source>A&amp;nalyse as %1</source>
        <translation>按%1分析(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Count as %1</source>
        <translation>按%1计数(&amp;C)</translation>
    </message>
    <message>
        <source>&lt;h2&gt;Replay&lt;/h2&gt;&lt;p&gt;A record of ordinary Go opens here, at its last move. Step through it with the arrow keys, click a node of the tree, or click a stone to go back to the move that played it. A dot on a node marks a comment.&lt;/p&gt;&lt;p&gt;The two buttons take the whole record to &lt;b&gt;NoGo&lt;/b&gt; or &lt;b&gt;No-pass Go&lt;/b&gt;, where it can be edited and analysed. Programs that play NoGo do not say so in their files, so their games open here too.&lt;/p&gt;&lt;p&gt;Comments can be edited. Saving keeps the variations, the markup, properties that Liberty Lab does not know, and the other games of the file.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;打谱&lt;/h2&gt;&lt;p&gt;普通围棋的棋谱在这里打开，并停在最后一手。可用方向键逐手查看、单击棋谱树的节点，或单击一颗棋子回到下它的那一手。节点上的圆点表示有评注。&lt;/p&gt;&lt;p&gt;两个按钮可把整个棋谱转到&lt;b&gt;不围棋&lt;/b&gt;或&lt;b&gt;无虚着围棋&lt;/b&gt;，在那里编辑和分析。下不围棋的程序不会在文件中注明规则，所以它们的对局也在这里打开。&lt;/p&gt;&lt;p&gt;评注可以编辑。保存时会保留变化、标记、Liberty Lab 不认识的属性，以及文件中的其他对局。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>This is a replay. To play on, take the record to NoGo or No-pass Go.</source>
        <translation>这是打谱。要继续下，请把棋谱转到不围棋或无虚着围棋。</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>第 %1 手：%2</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ResultPanel</name>
    <message>
        <source>Views of the result</source>
        <translation>结果的视图</translation>
    </message>
    <message>
        <source>Thermograph</source>
        <translation>热图</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Open in a new tab</source>
        <translation>在新标签页中打开</translation>
    </message>
    <message>
        <source>Choose a line to see its result, or several to lay their thermographs over each other.</source>
        <translation>选择一行查看结果，或选择多行叠加它们的热图。</translation>
    </message>
    <message>
        <source>It has the %1. %2</source>
        <translation>%1。%2</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ReviewGraph</name>
    <message>
        <source>Black&apos;s chances</source>
        <translation>黑方胜率</translation>
    </message>
    <message>
        <source>Black&apos;s lead in moves (estimate)</source>
        <translation>黑方领先手数（估计）</translation>
    </message>
    <message>
        <source>hatched: proved</source>
        <translation>阴影：已证明</translation>
    </message>
    <message>
        <source>Graph of the game</source>
        <translation>对局走势图</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ReviewPanel</name>
    <message>
        <source>Re&amp;view the game</source>
        <translation>复盘(&amp;V)</translation>
    </message>
    <message>
        <source>Previous mista&amp;ke</source>
        <translation>上一个失误(&amp;K)</translation>
    </message>
    <message>
        <source>Next &amp;mistake</source>
        <translation>下一个失误(&amp;M)</translation>
    </message>
    <message>
        <source>Tr&amp;y again</source>
        <translation>再试一次(&amp;Y)</translation>
    </message>
    <message>
        <source>Sharpen</source>
        <translation>深入分析</translation>
    </message>
    <message>
        <source>Save the analysis with the game</source>
        <translation>随棋谱保存分析</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Shows the chances through the whole game, and its mistakes.</source>
        <translation>显示整盘棋的胜率变化和失误。</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Goes to the turn of the previous mistake.</source>
        <translation>转到上一个失误之前的局面。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Goes to the turn of the next mistake.</source>
        <translation>转到下一个失误之前的局面。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Play on from here against the program, in a variation.</source>
        <translation>从这里起在变化中与程序对弈。</translation>
    </message>
    <message>
        <source>Thinks longer about each move.</source>
        <translation>对每一手思考更久。</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>实战</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>Chances lost</source>
        <translation>胜率损失</translation>
    </message>
    <message>
        <source>No mistake has been found.</source>
        <translation>没有发现失误。</translation>
    </message>
    <message>
        <source>Reviewing the moves</source>
        <translation>正在复盘</translation>
    </message>
    <message>
        <source>No verdict yet</source>
        <translation>尚无结论</translation>
    </message>
    <message>
        <source>%1 wins with best play</source>
        <translation>按最佳着法%1胜</translation>
    </message>
    <message>
        <source>all (proved)</source>
        <translation>全部（已证明）</translation>
    </message>
    <message>
        <source>about %1%</source>
        <translation>约 %1%</translation>
    </message>
    <message>
        <source>There are no moves to review. Play some, or open a game.</source>
        <translation>没有可复盘的着法。请先下几手，或打开棋谱。</translation>
    </message>
    <message>
        <source>The line ends here. Click the graph, or choose a mistake.</source>
        <translation>这条变化到此结束。请单击走势图，或选择一个失误。</translation>
    </message>
    <message>
        <source>Move %1: %2 played %3.</source>
        <translation>第 %1 手：%2下在 %3。</translation>
    </message>
    <message>
        <source>%1 That threw the win away: %2 is proved to win.</source>
        <translation>%1这一手葬送了胜局：已证明 %2 能赢。</translation>
    </message>
    <message>
        <source>%1 The estimated chances fell from %2% to %3%, and %4 looks better.</source>
        <translation>%1估计胜率从 %2% 降到 %3%，%4 看起来更好。</translation>
    </message>
    <message>
        <source>%1 lost the game at move %2, %3. That is proved.</source>
        <translation>%1输在第 %2 手 %3。这已得到证明。</translation>
    </message>
    <message>
        <source>No winner is proved at the end of this line.</source>
        <translation>这条变化的终点尚未证明胜负。</translation>
    </message>
    <message>
        <source>%1 was provably lost from the start.</source>
        <translation>已证明%1从一开始就是败局。</translation>
    </message>
    <message>
        <source>%1 was provably lost after move %2, and perhaps earlier.</source>
        <translation>已证明%1在第 %2 手之后是败局，也可能更早。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::RulesBox</name>
    <message>
        <source>Game</source>
        <translation>整局</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Saver</name>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save as SGF</source>
        <translation>另存为 SGF</translation>
    </message>
    <message>
        <source>SGF files (*.sgf)</source>
        <translation>SGF 文件 (*.sgf)</translation>
    </message>
    <message>
        <source>Some text in %1 did not decode, and saving over it would destroy that text. You can reopen it with an encoding, or save under another name.</source>
        <translation>%1 中有些文本未能解码，覆盖保存会毁掉这些文本。你可以用指定编码重新打开，或以其他名称保存。</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened here. Saving over it would lose those changes.</source>
        <translation>%1 在此打开之后已在磁盘上被修改。覆盖保存会丢失那些修改。</translation>
    </message>
    <message>
        <source>Overwrite the file?</source>
        <translation>要覆盖文件吗？</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>Nothing was saved, and any old file is as it was. %1</source>
        <translation>未保存任何内容，原有文件保持不变。%1</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Save the sheet</source>
        <translation>保存工作表</translation>
    </message>
    <message>
        <source>Worksheets and boards side by side (*.calc)</source>
        <translation>工作表和并排棋盘 (*.calc)</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ShapeList</name>
    <message>
        <source>Eye shapes</source>
        <translation>眼形</translation>
    </message>
    <message>
        <source>two bounds</source>
        <translation>上下界</translation>
    </message>
    <message>
        <source>%1 is worth %2</source>
        <translation>%1 的值为 %2</translation>
    </message>
    <message>
        <source>suicide %1</source>
        <translation>自杀 %1</translation>
    </message>
    <message>
        <source>return %1</source>
        <translation>还俘 %1</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ShareBar</name>
    <message>
        <source>Black&apos;s chances against White&apos;s</source>
        <translation>黑方与白方的胜率对比</translation>
    </message>
</context>
<context>
    <name>liberty::ui::SideBySidePage</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Choosing a move</source>
        <translation>正在选择着法</translation>
    </message>
    <message>
        <source>Working out the values</source>
        <translation>正在求值</translation>
    </message>
    <message>
        <source>&amp;Add a board</source>
        <translation>添加棋盘(&amp;A)</translation>
    </message>
    <message>
        <source>Play the &amp;sum</source>
        <translation>下这个和(&amp;S)</translation>
    </message>
    <message>
        <source>Play the &amp;difference</source>
        <translation>下这个差(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>悔棋(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;End the game</source>
        <translation>结束对局(&amp;E)</translation>
    </message>
    <message>
        <source>Play all boards at once against the program. A turn is one move on any of them.</source>
        <translation>与程序同时在所有棋盘上对弈。每回合在任一棋盘上下一着。</translation>
    </message>
    <message>
        <source>Play the first board together with the second, whose players are exchanged.</source>
        <translation>把第一个棋盘与交换了双方的第二个棋盘合在一起下。</translation>
    </message>
    <message>
        <source>Brings back the boards as they were.</source>
        <translation>把棋盘恢复原样。</translation>
    </message>
    <message>
        <source>removal of a board</source>
        <translation>移除棋盘</translation>
    </message>
    <message>
        <source>The first board of the difference</source>
        <translation>差的第一个棋盘</translation>
    </message>
    <message>
        <source>The second board of the difference</source>
        <translation>差的第二个棋盘</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Your part in the game</source>
        <translation>你在对局中的角色</translation>
    </message>
    <message>
        <source>as Black, first</source>
        <translation>执黑，先手</translation>
    </message>
    <message>
        <source>as Black, second</source>
        <translation>执黑，后手</translation>
    </message>
    <message>
        <source>as White, first</source>
        <translation>执白，先手</translation>
    </message>
    <message>
        <source>as White, second</source>
        <translation>执白，后手</translation>
    </message>
    <message>
        <source>An empty board</source>
        <translation>空棋盘</translation>
    </message>
    <message>
        <source>A copy of the last board</source>
        <translation>最后一个棋盘的副本</translation>
    </message>
    <message>
        <source>&lt;h2&gt;Side by side&lt;/h2&gt;&lt;p&gt;Each board has its own game. A click puts or takes a black stone, and a right click a white one. Type a size or rows above a board to replace it. &lt;b&gt;Add a board&lt;/b&gt; also takes the position of any open tab.&lt;/p&gt;&lt;p&gt;In the &lt;b&gt;sum&lt;/b&gt; a turn is one move on any board, and whoever has no move loses. In the &lt;b&gt;difference&lt;/b&gt; the players of the second board are exchanged. Two boards are equal if whoever starts their difference loses: start it yourself, and the program will show why.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;并排比较&lt;/h2&gt;&lt;p&gt;每个棋盘有自己的游戏。单击放上或拿走黑子，右击则是白子。在棋盘上方输入大小或各行可以替换它。&lt;b&gt;添加棋盘&lt;/b&gt;也能取用任何已打开标签页的局面。&lt;/p&gt;&lt;p&gt;在&lt;b&gt;和&lt;/b&gt;中，每回合在任一棋盘上下一着，无处可下者输。在&lt;b&gt;差&lt;/b&gt;中，第二个棋盘的双方互换。如果差是先下者输，两个棋盘就相等：请你先下，程序会说明原因。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>change of a board</source>
        <translation>更改棋盘</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>棋盘 %1</translation>
    </message>
    <message>
        <source>Board %1, players exchanged</source>
        <translation>棋盘 %1，双方互换</translation>
    </message>
    <message>
        <source>board %1</source>
        <translation>棋盘 %1</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排比较</translation>
    </message>
</context>
<context>
    <name>liberty::ui::SourceEdit</name>
    <message>
        <source>Text of the lesson file</source>
        <translation>课程文件的文本</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Stepper</name>
    <message>
        <source>Play or pa&amp;use</source>
        <translation>播放或暂停(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Go to a move</source>
        <translation>转到某一手(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;First move</source>
        <translation>第一手(&amp;F)</translation>
    </message>
    <message>
        <source>Ten moves back</source>
        <translation>后退十手</translation>
    </message>
    <message>
        <source>One move &amp;back</source>
        <translation>后退一手(&amp;B)</translation>
    </message>
    <message>
        <source>One move &amp;on</source>
        <translation>前进一手(&amp;O)</translation>
    </message>
    <message>
        <source>Ten moves on</source>
        <translation>前进十手</translation>
    </message>
    <message>
        <source>&amp;Last move</source>
        <translation>最后一手(&amp;L)</translation>
    </message>
    <message>
        <source>Move number</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The speed of playback, in moves a second. The keys [ and ] change it.</source>
        <translation>播放速度，单位为每秒手数。用 [ 和 ] 键调整。</translation>
    </message>
    <message>
        <source>Type a move number of any length, or a power such as 10^48 or 2^100, and press Enter (Ctrl+G).</source>
        <translation>输入任意长度的手数，或 10^48、2^100 这样的幂，然后按 Enter（Ctrl+G）。</translation>
    </message>
    <message>
        <source>Play back&amp;wards</source>
        <translation>倒放(&amp;W)</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>All in a minute</source>
        <translation>一分钟放完</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>/ %1</translation>
    </message>
    <message>
        <source>There is no such move. Type a number from 0 to %1.</source>
        <translation>没有这一手。请输入 0 至 %1 的数。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::StonesPlot</name>
    <message>
        <source>Stones on the board over time</source>
        <translation>盘上棋子数随时间的变化</translation>
    </message>
    <message>
        <source>The stones on the board over the stretch that the timeline shows. Zoom the timeline in to see every move.</source>
        <translation>时间轴所示区间内的盘上棋子数。放大时间轴可看到每一手。</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>stones, at every move</source>
        <translation>棋子数（每一手）</translation>
    </message>
    <message>
        <source>stones, at a sample of %1 moves</source>
        <translation>棋子数（抽样 %1 手）</translation>
    </message>
    <message>
        <source>move</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>lap</source>
        <translation>遍</translation>
    </message>
</context>
<context>
    <name>liberty::ui::StoryPanel</name>
    <message>
        <source>This move</source>
        <translation>这一手</translation>
    </message>
    <message>
        <source>The empty board</source>
        <translation>空棋盘</translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation>%1虚着</translation>
    </message>
    <message>
        <source>%1 plays %2</source>
        <translation>%1下在 %2</translation>
    </message>
    <message>
        <source>%1 plays %2 and captures %3</source>
        <translation>%1下在 %2，提 %3 子</translation>
    </message>
    <message>
        <source>Gray code</source>
        <translation>格雷码</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>二进制</translation>
    </message>
    <message>
        <source>The board spells, in %1: %2</source>
        <translation>棋盘以%1表示：%2</translation>
    </message>
    <message>
        <source>From its highest digit down the board spells %1, which is %2 in %3.</source>
        <translation>从最高位起，棋盘表示 %1，按%3即为 %2。</translation>
    </message>
    <message>
        <source>On the board: %1 black, %2 white</source>
        <translation>盘上：黑 %1 子，白 %2 子</translation>
    </message>
    <message>
        <source>Stones played: %1</source>
        <translation>已落子：%1</translation>
    </message>
    <message>
        <source>Laps from the pin: %1.</source>
        <translation>与固定时刻相隔的遍数：%1。</translation>
    </message>
    <message>
        <source>Moves from the pin: %1.</source>
        <translation>与固定时刻相隔的手数：%1。</translation>
    </message>
    <message>
        <source>The saved position</source>
        <translation>保存的局面</translation>
    </message>
</context>
<context>
    <name>liberty::ui::StretchDialog</name>
    <message>
        <source>Export a stretch as SGF</source>
        <translation>将一段导出为 SGF</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Start after move</source>
        <translation>从此手之后开始(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Number of moves</source>
        <translation>手数(&amp;N)</translation>
    </message>
    <message>
        <source>The number of moves is a whole number, such as 500 or 10^6.</source>
        <translation>手数应为整数，如 500 或 10^6。</translation>
    </message>
    <message>
        <source>The file will hold that position and the next %1 moves, for any Go program.</source>
        <translation>文件将包含该局面及其后的 %1 手，任何围棋程序都可打开。</translation>
    </message>
    <message>
        <source>SGF files (*.sgf)</source>
        <translation>SGF 文件 (*.sgf)</translation>
    </message>
    <message>
        <source>The start is LAP:MOVE. The file will hold that position and up to %1 more moves.</source>
        <translation>起点写作“遍:手”。文件将包含该局面及其后至多 %1 手。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::StudyPage</name>
    <message>
        <source>Pages of Study</source>
        <translation>“研究”的页面</translation>
    </message>
    <message>
        <source>Census</source>
        <translation>普查</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>判据</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>图谱</translation>
    </message>
    <message>
        <source>&amp;Copy the board</source>
        <translation>复制棋盘(&amp;C)</translation>
    </message>
    <message>
        <source>&lt;h2&gt;Study&lt;/h2&gt;&lt;p&gt;Stones can split a board into regions. The regions &lt;b&gt;add&lt;/b&gt; if their values sum to the value of the whole. A &lt;b&gt;bare&lt;/b&gt; region is cut out as an empty board of its shape; a &lt;b&gt;walled&lt;/b&gt; one keeps the chains that touch it.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Census&lt;/b&gt; values every split board of a family. A click on a heading sorts the table, as does the S key for the current column. A double click or Enter opens a board. The filters apply to the charts and to the export too.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Criteria&lt;/b&gt; asks of each trait whether it is enough for the regions to add, and whether it is needed. &lt;b&gt;Walls&lt;/b&gt; sets the thickness of a wall against its colours. &lt;b&gt;Atlas&lt;/b&gt; shows what is known of the empty boards.&lt;/p&gt;&lt;p&gt;Where the rules look only one step away, as in Col or Cram, walled regions always add.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;研究&lt;/h2&gt;&lt;p&gt;棋子可以把棋盘分成若干区域。若各区域的值之和等于整体的值，就称这些区域&lt;b&gt;可加&lt;/b&gt;。&lt;b&gt;裸&lt;/b&gt;区域是切出来的同形状空棋盘；&lt;b&gt;带墙&lt;/b&gt;区域则保留与之相邻的棋串。&lt;/p&gt;&lt;p&gt;&lt;b&gt;普查&lt;/b&gt;对一个族中每个被分割的棋盘求值。单击表头可排序，按 S 键则按当前列排序。双击或按 Enter 可打开棋盘。筛选也作用于图表和导出。&lt;/p&gt;&lt;p&gt;&lt;b&gt;判据&lt;/b&gt;考察每个特征对区域可加是否充分、是否必要。&lt;b&gt;墙&lt;/b&gt;比较墙的厚度与颜色。&lt;b&gt;图谱&lt;/b&gt;显示空棋盘的已知结果。&lt;/p&gt;&lt;p&gt;像 Col 或 Cram 那样规则只涉及相邻的点时，带墙区域总是可加的。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>First moves</source>
        <translation>第一手</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;First moves&lt;/b&gt; is the atlas of no-pass Go and its relatives.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;第一手&lt;/b&gt;是无虚着围棋及其同类棋种的图谱。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>值表</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;Table&lt;/b&gt; lists every legal board of some sizes with its value, or only those that answer a question. Its condition and its columns are expressions of the worksheet, in which &lt;code&gt;board&lt;/code&gt; is the value. Start from one of the examples.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;值表&lt;/b&gt;列出某些大小的所有合法棋盘及其值，或只列出能回答某个问题的棋盘。条件和各列是工作表的表达式，其中 &lt;code&gt;board&lt;/code&gt; 是棋盘的值。可以从示例开始。&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>liberty::ui::SumPlay</name>
    <message>
        <source>%1 has no move on any board, so the program wins.</source>
        <translation>%1 在任何棋盘上都无处可下，程序获胜。</translation>
    </message>
    <message>
        <source>%1 has no move on any board, so you win.</source>
        <translation>%1 在任何棋盘上都无处可下，你获胜。</translation>
    </message>
    <message>
        <source>Your move as %1, on any board.</source>
        <translation>轮到你（%1），可下在任一棋盘。</translation>
    </message>
    <message>
        <source>The program is to move as %1.</source>
        <translation>轮到程序（%1）。</translation>
    </message>
    <message>
        <source>The program guessed %1 on board %2.</source>
        <translation>程序凭估计在棋盘 %2 上下了 %1。</translation>
    </message>
    <message>
        <source>The program played %1 on board %2, and has a proved win.</source>
        <translation>程序在棋盘 %2 上下了 %1，已证明必胜。</translation>
    </message>
    <message>
        <source>The program played %1 on board %2. You can win.</source>
        <translation>程序在棋盘 %2 上下了 %1。你可以获胜。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::TableForm</name>
    <message>
        <source>The infinitesimals on short strips, with their atomic weights</source>
        <translation>短条上的无穷小及其原子量</translation>
    </message>
    <message>
        <source>The smallest board worth up</source>
        <translation>值为“上”的最小棋盘</translation>
    </message>
    <message>
        <source>The hottest board of each size</source>
        <translation>每种大小中最热的棋盘</translation>
    </message>
    <message>
        <source>The numbers on small boards</source>
        <translation>小棋盘上的数</translation>
    </message>
    <message>
        <source>The nimbers on small boards</source>
        <translation>小棋盘上的拧数</translation>
    </message>
    <message>
        <source>The period of the empty strips, and where it breaks</source>
        <translation>空条的周期及其中断之处</translation>
    </message>
    <message>
        <source>Strips with a black stone at one end</source>
        <translation>一端有黑子的条</translation>
    </message>
    <message>
        <source>118 small split boards, of which 24 add</source>
        <translation>118 个分隔的小棋盘，其中 24 个可加</translation>
    </message>
    <message>
        <source>Up to symmetry</source>
        <translation>不计对称</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>值为</translation>
    </message>
    <message>
        <source>any value</source>
        <translation>任意值</translation>
    </message>
    <message>
        <source>Only the boards of this value, such as ^ or *2.</source>
        <translation>只要这个值的棋盘，例如 ^ 或 *2。</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>A condition about board (its value), bare and walled (the sums of its regions), regions, stones, rows and columns.</source>
        <translation>关于 board（它的值）、bare 和 walled（各区域之和）、regions、stones、rows 和 columns 的条件。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Expressions about the same names, with a semicolon between two.</source>
        <translation>使用同样名称的表达式，以分号隔开。</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Rows by columns, as in 1x2..1x9 or 3x3, 3x4.</source>
        <translation>行数乘列数，例如 1x2..1x9 或 3x3, 3x4。</translation>
    </message>
    <message>
        <source>Stones, up to</source>
        <translation>棋子数上限</translation>
    </message>
    <message>
        <source>any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>族</translation>
    </message>
    <message>
        <source>Only the strips that come from repeating the part in parentheses.</source>
        <translation>只要重复括号内部分所得的条。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
</context>
<context>
    <name>liberty::ui::TablePage</name>
    <message>
        <source>&amp;Make the table</source>
        <translation>生成表格(&amp;M)</translation>
    </message>
    <message>
        <source>Export &amp;CSV…</source>
        <translation>导出 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Export &amp;LaTeX…</source>
        <translation>导出 LaTeX(&amp;L)…</translation>
    </message>
    <message>
        <source>LaTeX files (*.tex)</source>
        <translation>LaTeX 文件 (*.tex)</translation>
    </message>
    <message>
        <source>Table of values</source>
        <translation>值的表格</translation>
    </message>
    <message>
        <source>Writing the file</source>
        <translation>正在写入文件</translation>
    </message>
    <message>
        <source>Making the table</source>
        <translation>正在生成表格</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>Rows so far: %L1.</source>
        <translation>目前的行数：%L1。</translation>
    </message>
    <message>
        <source>The first %L1 are shown, and an export has all.</source>
        <translation>显示前 %L1 行，导出时包含全部。</translation>
    </message>
    <message>
        <source>Incomplete. Rows written to %1: %L2</source>
        <translation>不完整。写入 %1 的行数：%L2</translation>
    </message>
    <message>
        <source>Rows written to %1: %L2</source>
        <translation>写入 %1 的行数：%L2</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Tabs</name>
    <message>
        <source>Tabs</source>
        <translation>标签页</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Close this tab (Ctrl+W)</source>
        <translation>关闭此标签页（Ctrl+W）</translation>
    </message>
</context>
<context>
    <name>liberty::ui::TaskPanel</name>
    <message>
        <source>&amp;Try again</source>
        <translation>再试一次(&amp;T)</translation>
    </message>
    <message>
        <source>Show &amp;me</source>
        <translation>演示(&amp;M)</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>习题</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Type your answer and press Enter</source>
        <translation>输入答案并按 Enter</translation>
    </message>
    <message>
        <source>Start the task over.</source>
        <translation>重新开始此题。</translation>
    </message>
    <message>
        <source>Let the engine give the next step.</source>
        <translation>让引擎给出下一步。</translation>
    </message>
    <message>
        <source>Not allowed here</source>
        <translation>此处不允许</translation>
    </message>
    <message>
        <source>The author has set the answer. The engine has not proved it.</source>
        <translation>答案由作者设定，未经引擎证明。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ThermographView</name>
    <message>
        <source>Thermograph</source>
        <translation>热图</translation>
    </message>
    <message>
        <source>The thermograph shows where play stops when each move is taxed by the height. At the temperature it no longer matters who starts, and both walls reach the mean.</source>
        <translation>热图显示每一手按高度征税时，对弈停在何处。到达温度时，谁先下已无关紧要，两侧的墙都到达均值。</translation>
    </message>
    <message>
        <source>The thermograph comes with the value.</source>
        <translation>求出值后即可显示热图。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>第 %1 手：%2</translation>
    </message>
    <message>
        <source>Drag to go through the game. The wheel zooms, and the right button pans.</source>
        <translation>拖动可浏览对局。滚轮缩放，右键平移。</translation>
    </message>
    <message>
        <source>Lap %1: %2</source>
        <translation>第 %1 遍：%2</translation>
    </message>
</context>
<context>
    <name>liberty::ui::TinyBoardsPage</name>
    <message>
        <source>&amp;Allow suicide</source>
        <translation>允许自杀(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>示例(&amp;E)</translation>
    </message>
    <message>
        <source>Clears the board, for your own try at the record.</source>
        <translation>清空棋盘，由你自己挑战纪录。</translation>
    </message>
    <message>
        <source>&amp;Pass</source>
        <translation>虚着(&amp;P)</translation>
    </message>
    <message>
        <source>2x2, situational superko: %1 moves in four quarter turns (after Sensei&apos;s Library)</source>
        <translation>2x2，情境禁全同：四次四分之一旋转共 %1 手（据 Sensei&apos;s Library）</translation>
    </message>
    <message>
        <source>2x2, situational superko: %1 moves</source>
        <translation>2x2，情境禁全同：%1 手</translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation>复制局面(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the &amp;moves</source>
        <translation>复制着法(&amp;M)</translation>
    </message>
    <message>
        <source>Paste mo&amp;ves</source>
        <translation>粘贴着法(&amp;V)</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>On a complete graph every point touches every other: Totally Connected Go.</source>
        <translation>在完全图上，每个点都与其他所有点相邻：全连通围棋。</translation>
    </message>
    <message>
        <source>%1x%2 grid</source>
        <translation>%1x%2 网格</translation>
    </message>
    <message>
        <source>Complete graph K%1</source>
        <translation>完全图 K%1</translation>
    </message>
    <message>
        <source>Positional superko</source>
        <translation>局面禁全同</translation>
    </message>
    <message>
        <source>Situational superko</source>
        <translation>情境禁全同</translation>
    </message>
    <message>
        <source>Allows a stone that leaves its own chain without a liberty, which removes it.</source>
        <translation>允许落子使己方棋串没有气，该棋串随即被提走。</translation>
    </message>
    <message>
        <source>Move %L1.  Stones played: %L2.  Positions used: %L3.</source>
        <translation>第 %L1 手。 已落子数：%L2。 已用局面：%L3。</translation>
    </message>
    <message>
        <source>These rules cut the game short. %1</source>
        <translation>在这些规则下，对局被截短。%1</translation>
    </message>
    <message>
        <source>Nothing was pasted. The clipboard holds no moves.</source>
        <translation>未粘贴任何内容。剪贴板中没有着法。</translation>
    </message>
    <message>
        <source>Only the legal start was pasted. %1</source>
        <translation>只粘贴了开头合法的部分。%1</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>未粘贴任何内容。%1</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>清空(&amp;L)</translation>
    </message>
    <message>
        <source>Tiny board %1×%2</source>
        <translation>微型棋盘 %1×%2</translation>
    </message>
    <message>
        <source>Tiny board K%1</source>
        <translation>微型棋盘 K%1</translation>
    </message>
    <message>
        <source>Gives up the turn. Two passes in a row end the game.</source>
        <translation>放弃这一手。连续两次虚着则对局结束。</translation>
    </message>
    <message>
        <source>2x3: a longest game, as recorded from our search</source>
        <translation>2x3：一局最长对局（本程序搜索所得的棋谱）</translation>
    </message>
    <message>
        <source>1x8, with suicide: a game through every position, as recorded from our search</source>
        <translation>1x8，允许自杀：经过所有局面的对局（本程序搜索所得的棋谱）</translation>
    </message>
    <message>
        <source>Superko and passes</source>
        <translation>禁全同与虚着</translation>
    </message>
    <message>
        <source>No passes</source>
        <translation>无虚着</translation>
    </message>
    <message>
        <source>Positional: no stone may bring back an earlier position. Situational: only one with the same player to move is forbidden. No passes: superko is positional, and a player who cannot move loses.</source>
        <translation>局面禁全同：落子不得重现先前的局面。情境禁全同：只禁止轮到同一方的相同局面。无虚着：采用局面禁全同，无子可下的一方告负。</translation>
    </message>
    <message>
        <source>&lt;h2&gt;Tiny boards&lt;/h2&gt;&lt;p&gt;How long can a game of Go last on four points? Play both colours, and pass when one of them should move twice: the right button passes and plays. The &lt;b&gt;superko&lt;/b&gt; rule forbids a stone that brings back an earlier position, so every game ends. The panel says how far yours is from the longest.&lt;/p&gt;&lt;p&gt;With &lt;b&gt;No passes&lt;/b&gt; the players must take turns with their stones, until one cannot move.&lt;/p&gt;&lt;p&gt;On up to four points the &lt;b&gt;game graph&lt;/b&gt; is drawn: every legal position, with the empty board in the middle and one more stone on each ring. A game is a path through it. Point at a position to see where a stone can lead from it, and click one that can come next to play there.&lt;/p&gt;&lt;p&gt;On a &lt;b&gt;complete graph&lt;/b&gt; every point touches every other, so stones are captured only when the board is full.&lt;/p&gt;&lt;p&gt;Moves are copied and pasted as text such as &lt;tt&gt;A1 B2 - B1&lt;/tt&gt;, where - is a pass.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;微型棋盘&lt;/h2&gt;&lt;p&gt;四个点上的一局围棋能下多久？请同时下黑白双方，需要一方连下两手时就虚着：右键可先虚着再落子。&lt;b&gt;禁全同&lt;/b&gt;规则禁止重现先前局面的落子，所以每局棋都会结束。面板会显示你的对局离最长对局还差多少。&lt;/p&gt;&lt;p&gt;选择&lt;b&gt;无虚着&lt;/b&gt;时，双方必须轮流落子，直到一方无子可下。&lt;/p&gt;&lt;p&gt;不超过四个点时会画出&lt;b&gt;博弈图&lt;/b&gt;：包含每个合法局面，空棋盘在中心，每向外一圈多一颗棋子。一局棋就是图中的一条路径。指向某个局面可看到从它落一子能到哪里；单击下一步可到达的局面即可落子。&lt;/p&gt;&lt;p&gt;在&lt;b&gt;完全图&lt;/b&gt;上每个点都与其他所有点相邻，所以只有棋盘下满时才会提子。&lt;/p&gt;&lt;p&gt;着法以 &lt;tt&gt;A1 B2 - B1&lt;/tt&gt; 这样的文本复制和粘贴，其中 - 表示虚着。&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>liberty::ui::TotalsPanel</name>
    <message>
        <source>nobody: they add</source>
        <translation>无：可加</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>the starter</source>
        <translation>先手方</translation>
    </message>
    <message>
        <source>Bare regions: whom the difference favours</source>
        <translation>裸区域：差对谁有利</translation>
    </message>
    <message>
        <source>Walled regions: whom the difference favours</source>
        <translation>带墙区域：差对谁有利</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Charts of the totals</source>
        <translation>合计图表</translation>
    </message>
</context>
<context>
    <name>liberty::ui::TurnBar</name>
    <message>
        <source>Hand a prisoner back</source>
        <translation>交还一颗俘子</translation>
    </message>
    <message>
        <source>Take over the first stone</source>
        <translation>接管第一子</translation>
    </message>
    <message>
        <source>Play a red stone</source>
        <translation>下红子</translation>
    </message>
    <message>
        <source>In place of a stone, the player to move gives up one prisoner.</source>
        <translation>行棋方交出一颗俘子来代替落子。</translation>
    </message>
    <message>
        <source>The swap rule: the first stone changes colour, and its player moves again.</source>
        <translation>交换规则：第一子改变颜色，原先落子的一方再下一手。</translation>
    </message>
    <message>
        <source>Makes the next stone red, as the right button does. A stone that captures is red by itself.</source>
        <translation>与右键相同，使下一子为红子。提子的一手会自动成为红子。</translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <translation>%1持有 %2</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ValueTableModel</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>谁胜</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>无定义</translation>
    </message>
    <message>
        <source>true</source>
        <translation>真</translation>
    </message>
    <message>
        <source>false</source>
        <translation>假</translation>
    </message>
    <message>
        <source>too long to show</source>
        <translation>太长，无法显示</translation>
    </message>
</context>
<context>
    <name>liberty::ui::VerdictPanel</name>
    <message>
        <source>%1. %2.</source>
        <translation>%1。%2。</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>about %L1 in moves for Black (estimate)</source>
        <translation>黑方约 %L1 着（估计）</translation>
    </message>
    <message>
        <source>Sum: %1</source>
        <translation>和：%1</translation>
    </message>
    <message>
        <source>Board %1 less board %2: %3</source>
        <translation>棋盘 %1 减棋盘 %2：%3</translation>
    </message>
    <message>
        <source>The boards are not compared</source>
        <translation>尚未比较这些棋盘</translation>
    </message>
    <message>
        <source>The boards look about even</source>
        <translation>两个棋盘看来大致相当</translation>
    </message>
    <message>
        <source>Board %1 looks better for Black</source>
        <translation>棋盘 %1 看来对黑方更好</translation>
    </message>
    <message>
        <source>Only values can say which is better in every sum.</source>
        <translation>只有值才能说明哪个在任何和中都更好。</translation>
    </message>
    <message>
        <source>Boards %1 and %2 are equal</source>
        <translation>棋盘 %1 和 %2 相等</translation>
    </message>
    <message>
        <source>Either can stand for the other in any sum. Play their difference: whoever starts it loses.</source>
        <translation>在任何和中两者都可互相代替。试下它们的差：先下者输。</translation>
    </message>
    <message>
        <source>Neither of boards %1 and %2 is better</source>
        <translation>棋盘 %1 和 %2 不分优劣</translation>
    </message>
    <message>
        <source>It depends on what else is in the sum. Play their difference: whoever starts it wins.</source>
        <translation>这取决于和中还有什么。试下它们的差：先下者胜。</translation>
    </message>
    <message>
        <source>Board %1 is better for Black</source>
        <translation>棋盘 %1 对黑方更好</translation>
    </message>
    <message>
        <source>Black does at least as well with it in every sum, and better in some.</source>
        <translation>在任何和中，黑方用它都不会更差，有时还更好。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::WallsPage</name>
    <message>
        <source>Walls by thickness and colours</source>
        <translation>按厚度和颜色分类的墙</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚度</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>棋盘数</translation>
    </message>
    <message>
        <source>No shared
chain</source>
        <translation>无共享
棋串</translation>
    </message>
    <message>
        <source>Add,
bare</source>
        <translation>可加
（裸）</translation>
    </message>
    <message>
        <source>Add,
walled</source>
        <translation>可加
（带墙）</translation>
    </message>
    <message>
        <source>Smallest where the
walled regions do not add</source>
        <translation>带墙区域不可加的
最小棋盘</translation>
    </message>
    <message>
        <source>A wall insulates if the walled regions on its two sides add. A double click opens the board.</source>
        <translation>若墙两侧的带墙区域可加，就称这堵墙能隔离。双击可打开棋盘。</translation>
    </message>
    <message>
        <source>%1 thick, both colours</source>
        <translation>厚 %1，双色</translation>
    </message>
    <message>
        <source>%1 thick, one colour</source>
        <translation>厚 %1，单色</translation>
    </message>
    <message>
        <source>all %L1</source>
        <translation>全部 %L1</translation>
    </message>
    <message>
        <source>both</source>
        <translation>双色</translation>
    </message>
    <message>
        <source>one</source>
        <translation>单色</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>liberty::ui::WorksheetDialog</name>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>Make a worksheet</source>
        <translation>制作练习卷</translation>
    </message>
    <message>
        <source>Easy: 5 × 7, eyes of 1 and 2 points</source>
        <translation>简单：5 × 7，一点和两点的眼</translation>
    </message>
    <message>
        <source>Medium: 7 × 7, eyes of up to 4 points</source>
        <translation>中等：7 × 7，最多四点的眼</translation>
    </message>
    <message>
        <source>Hard: 9 × 9, eyes of up to 6 points</source>
        <translation>困难：9 × 9，最多六点的眼</translation>
    </message>
    <message>
        <source>Making the endings</source>
        <translation>正在生成终局</translation>
    </message>
    <message>
        <source>The PDF ends with a page of answers.</source>
        <translation>PDF 的最后一页是答案。</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>难度(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Endings</source>
        <translation>题数(&amp;E)</translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <translation>保存练习卷</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>No-pass Go: count and win</source>
        <translation>无虚着围棋：计数与取胜</translation>
    </message>
</context>
<context>
    <name>liberty::ui::WorksheetPage</name>
    <message>
        <source>Expression</source>
        <translation>表达式</translation>
    </message>
    <message>
        <source>Calculating</source>
        <translation>正在计算</translation>
    </message>
    <message>
        <source>Writing the file</source>
        <translation>正在写入文件</translation>
    </message>
    <message>
        <source>A name lasts from line to line.</source>
        <translation>名称在各行之间一直有效。</translation>
    </message>
    <message>
        <source>New &amp;worksheet</source>
        <translation>新建工作表(&amp;W)</translation>
    </message>
    <message>
        <source>Export &amp;LaTeX…</source>
        <translation>导出 LaTeX(&amp;L)…</translation>
    </message>
    <message>
        <source>Export the worksheet</source>
        <translation>导出工作表</translation>
    </message>
    <message>
        <source>LaTeX files (*.tex)</source>
        <translation>LaTeX 文件 (*.tex)</translation>
    </message>
    <message>
        <source>&amp;Run all</source>
        <translation>全部运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit the line</source>
        <translation>编辑该行(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Delete the line</source>
        <translation>删除该行(&amp;D)</translation>
    </message>
    <message>
        <source>deletion of a line</source>
        <translation>删除一行</translation>
    </message>
    <message>
        <source>Leave the line as it was</source>
        <translation>保持该行不变</translation>
    </message>
    <message>
        <source>Name a &amp;tab</source>
        <translation>引用标签页(&amp;T)</translation>
    </message>
    <message>
        <source>No position is open</source>
        <translation>没有打开的局面</translation>
    </message>
    <message>
        <source>Export LaTeX…</source>
        <translation>导出 LaTeX…</translation>
    </message>
    <message>
        <source>Opens an empty worksheet in a new tab.</source>
        <translation>在新标签页中打开空的工作表。</translation>
    </message>
    <message>
        <source>Writes the lines and their results as a document for pdfLaTeX.</source>
        <translation>把各行及其结果写成 pdfLaTeX 文档。</translation>
    </message>
    <message>
        <source>Runs every line again, with the positions that the tabs show now.</source>
        <translation>用各标签页现在的局面重新运行每一行。</translation>
    </message>
    <message>
        <source>Enter then runs it again, and all lines after it.</source>
        <translation>按 Enter 后重新运行该行及其后各行。</translation>
    </message>
    <message>
        <source>Writes the name of an open position. The one that was on show last is also called “board”.</source>
        <translation>写入一个已打开局面的名称。最后显示的那个也叫“board”。</translation>
    </message>
    <message>
        <source>Lines of the worksheet</source>
        <translation>工作表的各行</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Type an expression and press Enter</source>
        <translation>输入表达式并按 Enter</translation>
    </message>
    <message>
        <source>&lt;h2&gt;Worksheet&lt;/h2&gt;&lt;p&gt;Type an expression and press Enter. &lt;code&gt;G := {2|*}&lt;/code&gt; gives a name that the later lines can use, and &lt;code&gt;ans&lt;/code&gt; is the last answer. A function is written &lt;code&gt;Heat(G, 1)&lt;/code&gt; or, as in CGSuite, &lt;code&gt;G.Heat(1)&lt;/code&gt;. Tab completes a name, and Up brings back an earlier line.&lt;/p&gt;&lt;p&gt;&lt;code&gt;board&lt;/code&gt; is the position that was on show last, and &lt;b&gt;Name a tab&lt;/b&gt; names any other. A line keeps the position that it was entered with, until you run all lines again.&lt;/p&gt;&lt;p&gt;A chosen line shows its thermograph, its tree and its board. Choose several, with Ctrl or Shift, to lay their thermographs over each other.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;工作表&lt;/h2&gt;&lt;p&gt;输入表达式并按 Enter。&lt;code&gt;G := {2|*}&lt;/code&gt; 定义一个后面各行可用的名称，&lt;code&gt;ans&lt;/code&gt; 是上一个答案。函数写作 &lt;code&gt;Heat(G, 1)&lt;/code&gt;，或像 CGSuite 那样写作 &lt;code&gt;G.Heat(1)&lt;/code&gt;。Tab 补全名称，向上键调出先前的行。&lt;/p&gt;&lt;p&gt;&lt;code&gt;board&lt;/code&gt; 是最后显示的局面，&lt;b&gt;引用标签页&lt;/b&gt;可以指定其他局面。每一行保留输入时的局面，直到你重新运行全部。&lt;/p&gt;&lt;p&gt;选中的行会显示它的热图、树和棋盘。按住 Ctrl 或 Shift 选择多行，可以叠加它们的热图。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>change of a line</source>
        <translation>更改一行</translation>
    </message>
    <message>
        <source>new line</source>
        <translation>新行</translation>
    </message>
    <message>
        <source>Change line %1</source>
        <translation>更改第 %1 行</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>new positions</source>
        <translation>新的局面</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Enter runs it again, with the lines after it. Esc leaves it as it was.</source>
        <translation>Enter 重新运行该行及其后各行。Esc 保持不变。</translation>
    </message>
    <message>
        <source>G := board names the position that was on show last. Tab completes a name, and Up brings back a line.</source>
        <translation>G := board 为最后显示的局面命名。Tab 补全名称，向上键调出先前的行。</translation>
    </message>
    <message>
        <source>Written to %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ZoomBar</name>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Zoom the timeline out</source>
        <translation>缩小时间轴</translation>
    </message>
    <message>
        <source>Zoom the timeline in</source>
        <translation>放大时间轴</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>整局</translation>
    </message>
    <message>
        <source>Show the whole game on the timeline</source>
        <translation>在时间轴上显示整局</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Show this stage on the timeline, and then its parts</source>
        <translation>在时间轴上显示此阶段，再显示其各部分</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>Show single moves on the timeline</source>
        <translation>在时间轴上显示单独的每一手</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Logarithmic timeline</source>
        <translation>对数时间轴</translation>
    </message>
</context>
<context>
    <name>longgame</name>
    <message>
        <source>Checked the whole game: all %1 moves are legal, and no position repeats.</source>
        <translation>已检查整局：全部 %1 手都合法，没有局面重复。</translation>
    </message>
    <message>
        <source>No move was checked.</source>
        <translation>没有检查任何一手。</translation>
    </message>
    <message>
        <source>Checked only moves %1 to %2 before the work ended: they are legal, and no position repeats among them.</source>
        <translation>计算结束前只检查了第 %1 至 %2 手：它们都合法，其间没有局面重复。</translation>
    </message>
    <message>
        <source>The whole game is too long to check. Checked a stretch of %1 moves from move %2: they are legal, and no position repeats among them.</source>
        <translation>整局太长，无法检查。已检查从第 %2 手起的 %1 手：它们都合法，其间没有局面重复。</translation>
    </message>
    <message>
        <source>Move %1 is illegal: %2</source>
        <translation>第 %1 手不合法：%2</translation>
    </message>
    <message>
        <source>After move %1 the referee has another position than the one shown.</source>
        <translation>第 %1 手之后，裁判得到的局面与显示的不同。</translation>
    </message>
    <message>
        <source>There is no move &quot;%1&quot;: this game has the moves 0 to %2.</source>
        <translation>没有第“%1”手：本局的手数为 0 至 %2。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>No position repeats: each half plays a game without repetition, and every move takes one of them a stone further.</source>
        <translation>局面不会重复：每一半都在下一局没有重复的棋，而每一手都使其中一局多进一子。</translation>
    </message>
    <message>
        <source>Staged</source>
        <translation>分阶段</translation>
    </message>
    <message>
        <source>Black fills the board, White captures with one stone, and they start again. About N² moves on N points.</source>
        <translation>黑方填满棋盘，白方一子提光，然后重新开始。N 个点上约 N² 手。</translation>
    </message>
    <message>
        <source>No position repeats: the number of white stones tells the stage, and within a stage Black only adds stones.</source>
        <translation>局面不会重复：白子数表明所处阶段，而在一个阶段内黑方只增加棋子。</translation>
    </message>
    <message>
        <source>Staged, mirrored</source>
        <translation>分阶段（镜像）</translation>
    </message>
    <message>
        <source>Two staged games with opposite colours share the board, so nobody has to pass. About N²/4 moves on N points.</source>
        <translation>两局颜色相反的分阶段对局共用棋盘，所以无需虚着。N 个点上约 N²/4 手。</translation>
    </message>
    <message>
        <source>Algorithm 1</source>
        <translation>算法 1</translation>
    </message>
    <message>
        <source>On one row, a lone white stone is driven into a growing wall, again and again. About N³/12 moves on N points.</source>
        <translation>在单行棋盘上，一颗孤立的白子被一次次赶向不断增长的墙。N 个点上约 N³/12 手。</translation>
    </message>
    <message>
        <source>No position repeats: the wall tells the level, the leftmost stone beyond it tells the stage, and within a stage Black only adds stones.</source>
        <translation>局面不会重复：墙表明层级，墙外最左的棋子表明阶段，而在一个阶段内黑方只增加棋子。</translation>
    </message>
    <message>
        <source>Algorithm 2</source>
        <translation>算法 2</translation>
    </message>
    <message>
        <source>For each stone that White&apos;s group gains, a whole staged game is played on the rest of the board. About N³/3 moves on N points.</source>
        <translation>白方的棋块每增加一子，就在棋盘其余部分下完一整局分阶段对局。N 个点上约 N³/3 手。</translation>
    </message>
    <message>
        <source>No position repeats: White&apos;s group tells the level, Black&apos;s stones tell the round, and within a round White only adds stones.</source>
        <translation>局面不会重复：白方的棋块表明层级，黑子表明轮次，而在一轮内白方只增加棋子。</translation>
    </message>
    <message>
        <source>Algorithm 2, mirrored</source>
        <translation>算法 2（镜像）</translation>
    </message>
    <message>
        <source>Two games of Algorithm 2 with opposite colours share the board, so nobody has to pass. About N³/24 moves on N points.</source>
        <translation>两局颜色相反的算法 2 对局共用棋盘，所以无需虚着。N 个点上约 N³/24 手。</translation>
    </message>
    <message>
        <source>Binary counter</source>
        <translation>二进制计数器</translation>
    </message>
    <message>
        <source>One row counts in binary, twice over. Each further point doubles the length.</source>
        <translation>单行棋盘以二进制计数两遍。每多一个点，长度就加倍。</translation>
    </message>
    <message>
        <source>No position repeats: the occupied points spell the count, and the colours tell the lap.</source>
        <translation>局面不会重复：有子的点表示计数，颜色表明是第几遍。</translation>
    </message>
    <message>
        <source>Gray code</source>
        <translation>格雷码</translation>
    </message>
    <message>
        <source>Two combs capture each other in turn, while the points between them count. Each such point doubles the length.</source>
        <translation>两把“梳子”轮流互提，夹在中间的点则在计数。每多一个这样的点，长度就加倍。</translation>
    </message>
    <message>
        <source>No position repeats: the finished group spells a number that never comes back, and the other group only grows.</source>
        <translation>局面不会重复：已完成的棋块表示一个永不重现的数，而另一块棋只增不减。</translation>
    </message>
    <message>
        <source>%1 needs one row of %2 to %3 points: 1x%2 to 1x%3.</source>
        <translation>%1需要 %2 至 %3 个点的单行棋盘：1x%2 至 1x%3。</translation>
    </message>
    <message>
        <source>%1 needs 1 to %2 rows, 1 to %2 columns and at least 2 points.</source>
        <translation>%1需要 1 至 %2 行、1 至 %2 列，且至少 2 个点。</translation>
    </message>
    <message>
        <source>%1 needs %2 to %3 rows and %4 to %3 columns.</source>
        <translation>%1需要 %2 至 %3 行、%4 至 %3 列。</translation>
    </message>
    <message>
        <source>The size %1x%2 is not allowed: %3</source>
        <translation>不允许使用尺寸 %1x%2：%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size. Write ROWSxCOLUMNS: %2</source>
        <translation>“%1”不是尺寸。请写成“行数x列数”：%2</translation>
    </message>
    <message>
        <source>There is no construction &quot;%1&quot;. The constructions are %2.</source>
        <translation>没有名为“%1”的构造。可用的构造有 %2。</translation>
    </message>
    <message>
        <source>Two passes in a row have ended the game.</source>
        <translation>连续两次虚着已结束对局。</translation>
    </message>
    <message>
        <source>%1 is not empty.</source>
        <translation>%1 不是空点。</translation>
    </message>
    <message>
        <source>%1 would be suicide.</source>
        <translation>%1 是自杀着法。</translation>
    </message>
    <message>
        <source>%1 would repeat the position after move %2.</source>
        <translation>%1 会重复第 %2 手之后的局面。</translation>
    </message>
    <message>
        <source>%1 would repeat the position after move %2, with the same player to move.</source>
        <translation>%1 会重复第 %2 手之后的局面，且轮到同一方。</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>A lone white stone is driven from right to left.</source>
        <translation>一颗孤立的白子被从右赶到左。</translation>
    </message>
    <message>
        <source>White&apos;s wall has %1 stones. A lone white stone is driven towards it from the right.</source>
        <translation>白方的墙有 %1 子。一颗孤立的白子从右侧被赶向它。</translation>
    </message>
    <message>
        <source>Wall stone</source>
        <translation>墙子</translation>
    </message>
    <message>
        <source>The lone stone has arrived. With this one the wall grows by two.</source>
        <translation>孤子已经到达。加上这一子，墙增加两子。</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>第 %1 阶段</translation>
    </message>
    <message>
        <source>Black plays at the right end, and White captures.</source>
        <translation>黑方下在右端，白方提子。</translation>
    </message>
    <message>
        <source>Black captures the lone stone and fills %1 points. White captures them, two points further left.</source>
        <translation>黑方提掉孤子并填满 %1 个点。白方在再往左两个点处把它们提掉。</translation>
    </message>
    <message>
        <source>The game on Sensei&apos;s Library ends here</source>
        <translation>Sensei&apos;s Library 上的对局到此结束</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>围栏</translation>
    </message>
    <message>
        <source>Black builds the fence.</source>
        <translation>黑方筑起围栏。</translation>
    </message>
    <message>
        <source>Last point</source>
        <translation>最后一点</translation>
    </message>
    <message>
        <source>Black fills the last point outside. Only the eye is empty now, and White will capture there.</source>
        <translation>黑方填上外面最后一个点。现在只剩眼位是空的，白方将在那里提子。</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>White fills the empty points outside, all but one: %1 in this round. Black captures them, and keeps the capturing stone.</source>
        <translation>白方填满外面的空点，只留一个：本轮填 %1 个。黑方把它们提掉，并留下提子的那颗棋子。</translation>
    </message>
    <message>
        <source>White holds every point but one, and the game is over.</source>
        <translation>白方占据了除一点以外的所有点，对局结束。</translation>
    </message>
    <message>
        <source>Black fences off the corner point, and a whole staged game is played outside the fence.</source>
        <translation>黑方围住角上的点，在围栏外下完一整局分阶段对局。</translation>
    </message>
    <message>
        <source>White&apos;s group has size %1 and one eye. Black fences it in, and a whole staged game is played outside the fence.</source>
        <translation>白方的棋块有 %1 子和一只眼。黑方把它围住，在围栏外下完一整局分阶段对局。</translation>
    </message>
    <message>
        <source>Lap %1</source>
        <translation>第 %1 遍</translation>
    </message>
    <message>
        <source>The occupied points count in binary, the lowest digit on the left. A carry is a capture.</source>
        <translation>有子的点以二进制计数，最低位在左。进位就是提子。</translation>
    </message>
    <message>
        <source>The row counts a second time, with the colours swapped.</source>
        <translation>这一行交换颜色后再计数一遍。</translation>
    </message>
    <message>
        <source>The rightmost stone is at %1, and is worth %2.</source>
        <translation>最右的棋子在 %1，代表 %2。</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Black builds its home, a comb. White&apos;s comb will fit into it, and the points between the two are the digits of a number.</source>
        <translation>黑方筑起梳子形的根据地。白方的梳子将与之咬合，两者之间的点就是一个数的各个数位。</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>第 %1 段</translation>
    </message>
    <message>
        <source>In each block the board changes hands and the count goes on.</source>
        <translation>在每一段中，棋盘易手，计数继续。</translation>
    </message>
    <message>
        <source>First block</source>
        <translation>第一段</translation>
    </message>
    <message>
        <source>The points between the combs start to count in a Gray code, which changes one digit at a time.</source>
        <translation>梳子之间的点开始以格雷码计数，每次只改变一位。</translation>
    </message>
    <message>
        <source>Era %1</source>
        <translation>第 %1 纪</translation>
    </message>
    <message>
        <source>The count has reached %1 of its %2 digits. Each era is about as long as all before it.</source>
        <translation>计数已用到 %2 位中的 %1 位。每一纪的长度约等于此前各纪之和。</translation>
    </message>
    <message>
        <source>%1 takes over</source>
        <translation>%1接手</translation>
    </message>
    <message>
        <source>%1 builds its comb and fills the digits that %2 lacks. The last stone captures everything, and the number is unchanged.</source>
        <translation>%1筑起自己的梳子，并填上%2所缺的数位。最后一子提光对方，数保持不变。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>%1 gains the digit at %2, and the number goes up by one.</source>
        <translation>%1得到 %2 处的数位，数加一。</translation>
    </message>
    <message>
        <source>The walls</source>
        <translation>筑墙</translation>
    </message>
    <message>
        <source>Each player builds a wall across the middle, so that the two halves of the board can play separate games.</source>
        <translation>双方各在中间筑一道墙，使棋盘的两半可以各下各的。</translation>
    </message>
    <message>
        <source>The upper half copies the lower with the colours swapped. Below: %1</source>
        <translation>上半盘交换颜色后模仿下半盘。下半盘：%1</translation>
    </message>
    <message>
        <source>Black fills every point but one. White will play there and capture everything.</source>
        <translation>黑方填满除一点以外的所有点。白方将下在那里，把黑子提光。</translation>
    </message>
    <message>
        <source>White&apos;s stone number %1 has captured everything. Black now fills the empty points again, all but one: %2 in this stage.</source>
        <translation>白方的第 %1 颗棋子提光了黑子。黑方再次填满空点，只留一个：本阶段填 %2 个。</translation>
    </message>
    <message>
        <source>A stretch of %1 moves is past the limit of a file, which holds %2.</source>
        <translation>%1 手的区间超出了文件的限制：一个文件最多容纳 %2 手。</translation>
    </message>
    <message>
        <source>The control tells them apart, at %1.</source>
        <translation>控制点可以区分两者：%1。</translation>
    </message>
    <message>
        <source>A frozen part tells them apart, at %1.</source>
        <translation>冻结的部分可以区分两者：%1。</translation>
    </message>
    <message>
        <source>Only the part that is being filled tells them apart, at %1.</source>
        <translation>只有正在填入的部分可以区分两者：%1。</translation>
    </message>
    <message>
        <source>%1 and %2 more points</source>
        <translation>%1 及另外 %2 个点</translation>
    </message>
    <message>
        <source>This is the same moment. Go to any other.</source>
        <translation>这是同一个时刻。请转到任意其他时刻。</translation>
    </message>
    <message>
        <source>Only a pass lies between them, and a pass changes no point.</source>
        <translation>两者之间只有一次虚着，而虚着不改变任何点。</translation>
    </message>
    <message>
        <source>They differ at %1.</source>
        <translation>两者的不同之处：%1。</translation>
    </message>
    <message>
        <source>Checked only a stretch of %1 moves, in %2 laps: they are legal, and no position repeats among them.</source>
        <translation>只检查了 %2 遍中的一段，共 %1 手：它们都合法，其中没有局面重复。</translation>
    </message>
    <message>
        <source>%1 has no laps: its moves are numbered.</source>
        <translation>%1 不分遍：它的着法按手数编号。</translation>
    </message>
    <message>
        <source>Halves</source>
        <translation>两半</translation>
    </message>
    <message>
        <source>Each half of the board is frozen in turn in every legal position, while the other is filled, captured and set up anew.</source>
        <translation>棋盘的两半轮流冻结在每一个合法局面，另一半则被填满、提掉并重新摆放。</translation>
    </message>
    <message>
        <source>No position repeats: the control tells the phase, and the frozen half tells the lap.</source>
        <translation>局面不会重复：控制点表明阶段，冻结的一半表明遍数。</translation>
    </message>
    <message>
        <source>Quarters</source>
        <translation>四分</translation>
    </message>
    <message>
        <source>Each time that one half is frozen, the two quarters of the other play a whole game of Halves.</source>
        <translation>每当一半被冻结，另一半的两个四分之一就下完一整局“两半”。</translation>
    </message>
    <message>
        <source>No position repeats: the controls tell the phase, the frozen half tells the inner game, and the frozen quarter tells its lap.</source>
        <translation>局面不会重复：控制点表明阶段，冻结的一半表明是哪一局内层棋，冻结的四分之一表明它的遍数。</translation>
    </message>
    <message>
        <source>%1 needs a square board with an odd side: %2x%2 to %3x%3.</source>
        <translation>%1 需要边长为奇数的正方形棋盘：%2x%2 到 %3x%3。</translation>
    </message>
    <message>
        <source>Black builds a comb, and each position is new because stones are only added.</source>
        <translation>黑方筑起一把梳子；棋子只增不减，所以每个局面都是新的。</translation>
    </message>
    <message>
        <source>%1 fills the rest of the board, and each position is new because %2&apos;s frozen group spells a count that never comes back.</source>
        <translation>%1填入棋盘的其余部分；%2冻结的棋块表示一个不会再现的计数，所以每个局面都是新的。</translation>
    </message>
    <message>
        <source>%1 has captured everything, and the position is new because %1 has never stood alone at this count.</source>
        <translation>%1提掉了全部棋子；%1从未在这个计数上独占棋盘，所以这个局面是新的。</translation>
    </message>
    <message>
        <source>%1 adds one stone between the combs, and the position is new because that raises the count by one.</source>
        <translation>%1在两把梳子之间加一子，使计数加一，所以这个局面是新的。</translation>
    </message>
    <message>
        <source>A file holds up to %1 moves. Ask for a shorter stretch.</source>
        <translation>一个文件最多容纳 %1 手。请选择更短的一段。</translation>
    </message>
    <message>
        <source>stones are only added</source>
        <translation>棋子只增不减</translation>
    </message>
    <message>
        <source>the %1 is frozen in a position that it takes only once</source>
        <translation>%1冻结在一个只出现一次的局面</translation>
    </message>
    <message>
        <source>the %1 and the %2 are frozen in a pair of positions that comes only once</source>
        <translation>%1和%2冻结在一对只出现一次的局面</translation>
    </message>
    <message>
        <source>Frozen half</source>
        <translation>冻结的一半</translation>
    </message>
    <message>
        <source>The %1 is filled until one stone can capture it, and each position is new because %2.</source>
        <translation>%1被填满，直到一子就能提掉；因为%2，所以每个局面都是新的。</translation>
    </message>
    <message>
        <source>The %1 is set up stone by stone, and each position is new because %2.</source>
        <translation>%1被逐子摆好；因为%2，所以每个局面都是新的。</translation>
    </message>
    <message>
        <source>Filling the %1</source>
        <translation>填满%1</translation>
    </message>
    <message>
        <source>Setting up the %1</source>
        <translation>摆放%1</translation>
    </message>
    <message>
        <source>Move of the lap</source>
        <translation>本遍手数</translation>
    </message>
    <message>
        <source>Inner game %1</source>
        <translation>第 %1 局内层棋</translation>
    </message>
    <message>
        <source>One half is frozen while two quarters play a game.</source>
        <translation>一半被冻结，两个四分之一下一局棋。</translation>
    </message>
    <message>
        <source>In each lap two parts of the board move on to their next positions.</source>
        <translation>每一遍中，棋盘的两个部分各自进到下一个局面。</translation>
    </message>
    <message>
        <source>There is no move &quot;%1&quot;: laps differ in length, so past move %2 a move is given as LAP:MOVE.</source>
        <translation>没有“%1”这一手：各遍长短不一，所以第 %2 手之后要写作“遍:手”。</translation>
    </message>
    <message>
        <source>There is no lap &quot;%1&quot;: this game has the laps 0 to %2.</source>
        <translation>没有“%1”这一遍：此对局有第 0 到 %2 遍。</translation>
    </message>
    <message>
        <source>There is no move &quot;%1&quot;: this lap has the moves 0 to %2.</source>
        <translation>没有“%1”这一手：这一遍有第 0 到 %2 手。</translation>
    </message>
    <message>
        <source>left quarter</source>
        <translation>左侧四分之一</translation>
    </message>
    <message>
        <source>right quarter</source>
        <translation>右侧四分之一</translation>
    </message>
    <message>
        <source>Frozen quarter</source>
        <translation>冻结的四分之一</translation>
    </message>
    <message>
        <source>bottom half</source>
        <translation>下半盘</translation>
    </message>
    <message>
        <source>top half</source>
        <translation>上半盘</translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation>准备</translation>
    </message>
    <message>
        <source>The legal positions of half the board have to be counted and numbered first. The tables are kept for the next time.</source>
        <translation>首先要对半个棋盘的合法局面进行计数和编号。数表会保留供下次使用。</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Explore the mathematics of Go-like games.</source>
        <translation>探索围棋类游戏的数学。</translation>
    </message>
    <message>
        <source>system, light or dark.</source>
        <translation>system、light 或 dark。</translation>
    </message>
    <message>
        <source>The theme is one of system, light and dark.</source>
        <translation>主题须为 system、light 或 dark。</translation>
    </message>
    <message>
        <source>Give one board, in quotes if it has spaces or bars.</source>
        <translation>请只给出一个棋盘；若含空格或竖线，请加引号。</translation>
    </message>
    <message>
        <source>en, or the machine-made zh_CN or ja.</source>
        <translation>en，或机器翻译的 zh_CN 或 ja。</translation>
    </message>
    <message>
        <source>The language is one of en, zh_CN and ja.</source>
        <translation>语言须为 en、zh_CN 或 ja。</translation>
    </message>
    <message>
        <source>A NoGo position, such as 3x4 or &apos;.X..|.O..&apos;, or a file.</source>
        <translation>不围棋局面（例如 3x4 或 &apos;.X..|.O..&apos;）或文件。</translation>
    </message>
    <message>
        <source>The encoding of the file, such as GB18030.</source>
        <translation>文件的编码，例如 GB18030。</translation>
    </message>
</context>
<context>
    <name>match</name>
    <message>
        <source>%1 has no legal move left.</source>
        <translation>%1已没有合法着法。</translation>
    </message>
    <message>
        <source>%1 resigns.</source>
        <translation>%1认输。</translation>
    </message>
    <message>
        <source>%1 has run out of time.</source>
        <translation>%1超时。</translation>
    </message>
    <message>
        <source>%1 forfeits. %2</source>
        <translation>%1被判负。%2</translation>
    </message>
    <message>
        <source>The same turn has come three times, and the game is drawn.</source>
        <translation>同一局面已出现三次，对局为和棋。</translation>
    </message>
</context>
<context>
    <name>nogo</name>
    <message>
        <source>One part has %1 playable points, and no exact search is tried past %2.</source>
        <translation>有一个独立部分含 %1 个可落子点，超过 %2 个便不尝试精确搜索。</translation>
    </message>
    <message>
        <source>The regions are independent: no chain is shared, so the walled regions add up to the whole.</source>
        <translation>各区域相互独立：没有共享棋串，所以带墙区域之和等于整体。</translation>
    </message>
    <message>
        <source>Every tie is slack: each shared chain touches a dead square, so no move reaches from one region to another.</source>
        <translation>所有纽带都是松弛的：每个共享棋串都与死点相邻，所以一个区域的着法影响不到另一个区域。</translation>
    </message>
    <message>
        <source>The coupling cancels: a chain is shared, but the walled regions add up to the whole all the same.</source>
        <translation>耦合相互抵消：虽有共享棋串，带墙区域之和仍等于整体。</translation>
    </message>
    <message>
        <source>The coupling matters: a chain is shared, and the walled regions do not add up to the whole.</source>
        <translation>耦合有影响：存在共享棋串，且带墙区域之和不等于整体。</translation>
    </message>
    <message>
        <source>%1 is off the board.</source>
        <translation>%1 在棋盘之外。</translation>
    </message>
    <message>
        <source>%1 is taken.</source>
        <translation>%1 已有棋子。</translation>
    </message>
    <message>
        <source>%1 may not play at %2: the stone would have no liberty.</source>
        <translation>%1不能下在 %2：这颗棋子将没有气。</translation>
    </message>
    <message>
        <source>%1 may not play at %2: it is the last liberty of %3&apos;s chain at %4.</source>
        <translation>%1不能下在 %2：这是%3在 %4 的棋串的最后一口气。</translation>
    </message>
</context>
<context>
    <name>nopass</name>
    <message>
        <source>The owner&apos;s loose chain at %1 has no liberty.</source>
        <translation>眼的主人在 %1 的孤立棋串没有气。</translation>
    </message>
    <message>
        <source>The invader&apos;s chain at %1 has no liberty.</source>
        <translation>侵入方在 %1 的棋串没有气。</translation>
    </message>
    <message>
        <source>The eye at %1 is too large: it has %2 points, and the limit is %3.</source>
        <translation>%1 处的眼太大：它有 %2 个点，上限为 %3。</translation>
    </message>
    <message>
        <source>The board is too large to search: it has %1 points, and the limit is %2.</source>
        <translation>棋盘太大，无法搜索：它有 %1 个点，上限为 %2。</translation>
    </message>
    <message>
        <source>A sweep takes an empty board, but there is a stone at %1.</source>
        <translation>遍历需要空棋盘，但 %1 处有棋子。</translation>
    </message>
    <message>
        <source>A sweep takes a board of up to %1 points, and this one has %2.</source>
        <translation>遍历的棋盘最多 %1 个点，而此棋盘有 %2 个。</translation>
    </message>
    <message>
        <source>%1 at %2 would be suicide: it captures nothing and has no liberty.</source>
        <translation>%1下在 %2 是自杀：既不能提子，自己也没有气。</translation>
    </message>
    <message>
        <source>%1 at %2 would repeat the starting position.</source>
        <translation>%1下在 %2 会重复初始局面。</translation>
    </message>
    <message>
        <source>%1 at %2 would repeat the position after move %3.</source>
        <translation>%1下在 %2 会重复第 %3 手之后的局面。</translation>
    </message>
    <message>
        <source>one eye</source>
        <translation>单眼</translation>
    </message>
    <message>
        <source>shared eye</source>
        <translation>共用的眼</translation>
    </message>
    <message>
        <source>interior point</source>
        <translation>内点</translation>
    </message>
    <message>
        <source>neutral point</source>
        <translation>单官</translation>
    </message>
    <message>
        <source>one colour</source>
        <translation>单色</translation>
    </message>
    <message>
        <source>variant</source>
        <translation>规则变体</translation>
    </message>
    <message>
        <source>A group has fewer than two eyes, so it may be killed.</source>
        <translation>有一块棋不足两只眼，可能被杀。</translation>
    </message>
    <message>
        <source>An eye borders two or more chains, so it may be false.</source>
        <translation>有一只眼与两个或更多棋串相邻，可能是假眼。</translation>
    </message>
    <message>
        <source>An eye has a point away from its wall, so the invader may take the wall&apos;s liberties or start a ko.</source>
        <translation>有一只眼含有不与墙相邻的点，侵入方可能紧墙的气或开劫。</translation>
    </message>
    <message>
        <source>A neutral point may be a liberty in a seki, or become an eye.</source>
        <translation>单官可能是双活中的公气，也可能变成眼。</translation>
    </message>
    <message>
        <source>A colour has no live stones, so giving up a group may win.</source>
        <translation>有一方没有活子，所以弃掉一块棋反而可能获胜。</translation>
    </message>
    <message>
        <source>The eyes are valued by a variant of the rules.</source>
        <translation>眼按规则变体求值。</translation>
    </message>
    <message>
        <source>The eye at %1, of %2 points, has no value yet. %3</source>
        <translation>%1 处的眼有 %2 个点，尚未求出值。%3</translation>
    </message>
    <message>
        <source>holes</source>
        <translation>空洞</translation>
    </message>
    <message>
        <source>history</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>refuted</source>
        <translation>已推翻</translation>
    </message>
    <message>
        <source>The board is no full rectangle, so filling a last eye may win.</source>
        <translation>棋盘不是完整的矩形，因此填掉最后的眼也可能获胜。</translation>
    </message>
    <message>
        <source>Superko may forbid a move that the count reckons with.</source>
        <translation>禁全同可能禁止计数所依据的一手棋。</translation>
    </message>
    <message>
        <source>A search has proved another result.</source>
        <translation>搜索已证明另一个结果。</translation>
    </message>
    <message>
        <source>%1&apos;s %2 is worth %3, on average.</source>
        <translation>%1的%2，平均值为 %3。</translation>
    </message>
    <message>
        <source>%1&apos;s %2 is worth about %3.</source>
        <translation>%1的%2，约值 %3。</translation>
    </message>
    <message>
        <source>%1 gains about %2 by invading it at %3, even if the stone dies.</source>
        <translation>%1在 %3 打入，即使棋子被吃也能得到约 %2。</translation>
    </message>
    <message>
        <source>The scores leave out the open ground, and the count guesses at it.</source>
        <translation>各种计分不含未定地带，计数则对它作了猜测。</translation>
    </message>
    <message>
        <source>%1 pays for one group: %2 in the count and the stone score.</source>
        <translation>%1有一块棋：在计数和子数中扣 %2。</translation>
    </message>
    <message>
        <source>%1 pays for %3 groups: %2 in the count and the stone score.</source>
        <translation>%1有 %3 块棋：在计数和子数中扣 %2。</translation>
    </message>
    <message>
        <source>%1&apos;s dead stones add %2 to %3&apos;s territory score. In the count they only change the eye.</source>
        <translation>%1的死子使%3的目数增加 %2。在计数中，它们只改变那只眼。</translation>
    </message>
    <message>
        <source>%1 leads by %2 in live stones, which only the area and stone scores count.</source>
        <translation>%1的活子多 %2 个，只有数子和子数才计入。</translation>
    </message>
    <message>
        <source>eye of 1 point at %1</source>
        <translation>%1 处 1 个点的眼</translation>
    </message>
    <message>
        <source>eye of %1 points at %2</source>
        <translation>%2 处 %1 个点的眼</translation>
    </message>
    <message>
        <source>corridor of %1 at %2</source>
        <translation>%2 处 %1 点的长条空</translation>
    </message>
    <message>
        <source>block of %1 at %2</source>
        <translation>%2 处 %1 点的大块空</translation>
    </message>
    <message>
        <source>The eye at %1, of %2 points, is too large to value exactly in the time.</source>
        <translation>%1 处的眼有 %2 个点，太大，无法在时限内精确求值。</translation>
    </message>
    <message>
        <source>dead stones</source>
        <translation>死子</translation>
    </message>
    <message>
        <source>Which stones are dead is a judgement, not a proof.</source>
        <translation>哪些是死子属于判断，并非证明。</translation>
    </message>
    <message>
        <source>An invading stone ends as a prisoner, which repays the move that it gained. So an eye is worth its points and its dead stones, as in territory scoring.</source>
        <translation>侵入的棋子最终成为俘子，偿还它赢得的那一手。因此与数目法一样，眼的值等于其点数加死子数。</translation>
    </message>
    <message>
        <source>The search knows only positional superko.</source>
        <translation>搜索只支持局面超级劫。</translation>
    </message>
</context>
<context>
    <name>pages</name>
    <message>
        <source>No-pass Go</source>
        <translation>无虚着围棋</translation>
    </message>
    <message>
        <source>Long games</source>
        <translation>超长对局</translation>
    </message>
    <message>
        <source>NoGo</source>
        <translation>不围棋</translation>
    </message>
    <message>
        <source>Count and play</source>
        <translation>计数与对弈</translation>
    </message>
    <message>
        <source>Constructions</source>
        <translation>构造</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Gallery of eyes</source>
        <translation>眼形图库</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>测验</translation>
    </message>
    <message>
        <source>Tiny boards</source>
        <translation>微型棋盘</translation>
    </message>
    <message>
        <source>Legal positions</source>
        <translation>合法局面</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排比较</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>证明</translation>
    </message>
</context>
<context>
    <name>placement</name>
    <message>
        <source>The stones at %1 and %2 break the rule of %3. %4</source>
        <translation>%1 和 %2 处的棋子违反了 %3 的规则。%4</translation>
    </message>
    <message>
        <source>%1 may not play at %2: it touches %3&apos;s stone at %4.</source>
        <translation>%1不能下在 %2：它与%3在 %4 的棋子相邻。</translation>
    </message>
</context>
<context>
    <name>proof</name>
    <message>
        <source>Proofs are for NoGo on a grid: the checker knows no other rule.</source>
        <translation>证明仅适用于网格上的不围棋：检验器不懂其他规则。</translation>
    </message>
    <message>
        <source>The winner&apos;s move at cell %1 is illegal.</source>
        <translation>胜方在第 %1 格的着手不合法。</translation>
    </message>
    <message>
        <source>Nothing shows that the loser&apos;s first position is lost.</source>
        <translation>没有任何内容表明负方的初始局面必输。</translation>
    </message>
    <message>
        <source>Cell %1 takes no reply, and must have a dash.</source>
        <translation>第 %1 格无需应手，必须写作短横线。</translation>
    </message>
    <message>
        <source>The move at cell %1 has no reply.</source>
        <translation>第 %1 格的着手没有应手。</translation>
    </message>
    <message>
        <source>Nothing shows that the reply %1 wins against the move at cell %2.</source>
        <translation>没有任何内容表明应手 %1 能胜过第 %2 格的着手。</translation>
    </message>
    <message>
        <source>A board must be equal rows of X, O, . and #, joined by |.</source>
        <translation>棋盘必须是由 X、O、. 和 # 组成的等长各行，以 | 连接。</translation>
    </message>
    <message>
        <source>A board in a proof may have at most %1 empty points.</source>
        <translation>证明中的棋盘最多可有 %1 个空点。</translation>
    </message>
    <message>
        <source>A chain has no liberty.</source>
        <translation>有棋串没有气。</translation>
    </message>
    <message>
        <source>“%1” must be a number from 0 to %2.</source>
        <translation>“%1”必须是 0 到 %2 之间的数。</translation>
    </message>
    <message>
        <source>Line %1 must be “%2 %3”.</source>
        <translation>第 %1 行必须是“%2 %3”。</translation>
    </message>
    <message>
        <source>There must be one reply or dash for each empty point.</source>
        <translation>每个空点必须有一个应手或短横线。</translation>
    </message>
    <message>
        <source>This is no proof: it does not begin with “%1”.</source>
        <translation>这不是证明：它没有以“%1”开头。</translation>
    </message>
    <message>
        <source>The proof has version %1, and this program reads version %2.</source>
        <translation>该证明的版本为 %1，而本程序读取版本 %2。</translation>
    </message>
    <message>
        <source>The proof is cut short: its last line must be “end” and a count.</source>
        <translation>证明不完整：最后一行必须是“end”和一个数目。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
</context>
<context>
    <name>record</name>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 MB for such a file.</source>
        <translation>%1 超出了此类文件 %2 MB 的限制。</translation>
    </message>
    <message>
        <source>There is no encoding called &quot;%1&quot;. Common ones are UTF-8, GB18030, Big5, Shift_JIS, EUC-KR and ISO-8859-1.</source>
        <translation>没有名为“%1”的编码。常用的有 UTF-8、GB18030、Big5、Shift_JIS、EUC-KR 和 ISO-8859-1。</translation>
    </message>
    <message>
        <source>Some of the text is not %1, so names and comments may be garbled.</source>
        <translation>部分文本不是 %1 编码，姓名和评注可能出现乱码。</translation>
    </message>
    <message>
        <source>A second diagram starts at %1. Give one at a time.</source>
        <translation>%1处出现了第二幅棋图。请一次只给出一幅。</translation>
    </message>
    <message>
        <source>top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>The diagram has a second move %1, at %2.</source>
        <translation>棋图在%2处第二次出现第 %1 手。</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Unknown character %1 in the diagram, at %2.</source>
        <translation>棋图的%2处有未知字符 %1。</translation>
    </message>
    <message>
        <source>The text is past the limit of %1 MB.</source>
        <translation>文本超出了 %1 MB 的限制。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>GM[%1] at %2 says that this is not a game on a Go board.</source>
        <translation>%2处的 GM[%1] 表明这不是围棋盘上的游戏。</translation>
    </message>
    <message>
        <source>This file has version %1 of Liberty Lab&apos;s format, and this program reads up to version %2. It needs a newer Liberty Lab.</source>
        <translation>此文件使用 Liberty Lab 格式的第 %1 版，而本程序最高只能读取第 %2 版。需要更新的 Liberty Lab。</translation>
    </message>
    <message>
        <source>%1 takes a whole number, not &quot;%2&quot; (%3).</source>
        <translation>%1 应为整数，而不是“%2”（%3）。</translation>
    </message>
    <message>
        <source>The size %1 at %2 is outside the limit of %3x%3.</source>
        <translation>%2处的尺寸 %1 超出了 %3x%3 的限制。</translation>
    </message>
    <message>
        <source>The graph at %1 is not a complete graph on one row of points.</source>
        <translation>%1处的图不是单行点上的完全图。</translation>
    </message>
    <message>
        <source>The record is past the limit of %1 million nodes.</source>
        <translation>棋谱超出了 %1 百万个节点的限制。</translation>
    </message>
    <message>
        <source>The record is past the limit of %1 million points set up.</source>
        <translation>棋谱超出了 %1 百万个摆子点的限制。</translation>
    </message>
    <message>
        <source>%1[%2] at %3 is not a point of the %4x%5 board.</source>
        <translation>%3处的 %1[%2] 不是 %4x%5 棋盘上的点。</translation>
    </message>
    <message>
        <source>There is no game %1 in this SGF text.</source>
        <translation>此 SGF 文本中没有第 %1 局。</translation>
    </message>
    <message>
        <source>The file would be past the limit of %1 MB and %2 million nodes.</source>
        <translation>文件将超出 %1 MB 和 %2 百万个节点的限制。</translation>
    </message>
    <message>
        <source>The bracket at %1 is never closed.</source>
        <translation>%1处的方括号没有闭合。</translation>
    </message>
    <message>
        <source>SGF does not allow %1 at %2.</source>
        <translation>SGF 不允许在%2处出现 %1。</translation>
    </message>
    <message>
        <source>This championship record needs a move at %1: B or W, and an empty point from A1 to I9, as in B[E5].</source>
        <translation>这份锦标赛棋谱在%1处应有一手棋：B 或 W，加上 A1 到 I9 之间的空点，如 B[E5]。</translation>
    </message>
    <message>
        <source>The diagram has no row of points.</source>
        <translation>棋图中没有任何一行点。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>The diagram does not show all its edges. The board is assumed to end where the diagram does: %1.</source>
        <translation>棋图没有画出所有的边。假定棋盘在棋图结束处结束：%1。</translation>
    </message>
    <message>
        <source>The &apos;?&apos; at %1 leaves open what is on that point. Put X, O or . in its place.</source>
        <translation>%1处的“?”没有说明该点上是什么。请改为 X、O 或 . 。</translation>
    </message>
    <message>
        <source>The caption&apos;s move %1 is left out: its point is not named by a number or a letter of the diagram.</source>
        <translation>说明文字中的第 %1 手已略去：它的位置不是用棋图中的数字或字母指明的。</translation>
    </message>
    <message>
        <source>The record&apos;s move %1 is illegal in %2. %3</source>
        <translation>棋谱的第 %1 手在%2中不合法。%3</translation>
    </message>
    <message>
        <source>This is none of the forms that Liberty Lab reads: SGF, a $$ diagram, a record of the Chinese NoGo championship, a size such as 3x4, or a typed board such as .X.|O.#</source>
        <translation>这不是 Liberty Lab 能读取的任何一种格式：SGF、$$ 棋图、中国不围棋锦标赛棋谱、3x4 这样的尺寸，或 .X.|O.# 这样的文本棋盘</translation>
    </message>
    <message>
        <source>The file ends early, without its closing parenthesis.</source>
        <translation>文件提前结束，缺少最后的右括号。</translation>
    </message>
    <message>
        <source>The SGF text ends at %1, inside a property.</source>
        <translation>SGF 文本在%1处、一个属性的中间结束。</translation>
    </message>
    <message>
        <source>A diagram has no sign for a red stone. Write SGF or a typed board.</source>
        <translation>棋图没有表示红子的符号。请写成 SGF 或文本棋盘。</translation>
    </message>
    <message>
        <source>A bowl starts with 0 to %1 prisoners, not as at %2.</source>
        <translation>开局时的俘子须为 0 到 %1 颗，%2 处的值不符。</translation>
    </message>
    <message>
        <source>%1[%2] at %3 is no kind of move.</source>
        <translation>%3 处的 %1[%2] 不是着法的种类。</translation>
    </message>
</context>
<context>
    <name>redstone</name>
    <message>
        <source>%1&apos;s last stone has been removed.</source>
        <translation>%1的最后一子已被提掉。</translation>
    </message>
    <message>
        <source>Redstone is played on a grid.</source>
        <translation>Redstone 须在方格棋盘上进行。</translation>
    </message>
    <message>
        <source>A red stone must take a chain&apos;s last liberty, and %1 is none.</source>
        <translation>红子必须占据某个棋串的最后一口气，而 %1 不是。</translation>
    </message>
    <message>
        <source>%1&apos;s stone at %2 would have no liberty.</source>
        <translation>%1下在 %2 的棋子将没有气。</translation>
    </message>
    <message>
        <source>A stone at %1 captures, so it must be a red one.</source>
        <translation>下在 %1 会提子，所以必须是红子。</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>NoGo</source>
        <translation>不围棋</translation>
    </message>
    <message>
        <source>No move may leave a chain of either colour without a liberty.</source>
        <translation>任何着法都不得使任一方的棋串没有气。</translation>
    </message>
    <message>
        <source>Col</source>
        <translation>Col</translation>
    </message>
    <message>
        <source>A stone may not touch its own colour.</source>
        <translation>棋子不得与同色棋子相邻。</translation>
    </message>
    <message>
        <source>Snort</source>
        <translation>Snort</translation>
    </message>
    <message>
        <source>A stone may not touch the other colour.</source>
        <translation>棋子不得与异色棋子相邻。</translation>
    </message>
    <message>
        <source>Cram</source>
        <translation>Cram</translation>
    </message>
    <message>
        <source>Either player covers two adjacent empty points.</source>
        <translation>任何一方都覆盖两个相邻的空点。</translation>
    </message>
    <message>
        <source>No-pass Go</source>
        <translation>无虚着围棋</translation>
    </message>
    <message>
        <source>Go without passing: whoever cannot move loses.</source>
        <translation>不能虚着的围棋：无处可下的一方输。</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>围棋</translation>
    </message>
    <message>
        <source>A chain without a liberty is captured.</source>
        <translation>没有气的棋串被提走。</translation>
    </message>
    <message>
        <source>Clobber</source>
        <translation>Clobber</translation>
    </message>
    <message>
        <source>A stone moves onto an adjacent enemy stone, and removes it.</source>
        <translation>棋子移到相邻的对方棋子上，并将其拿走。</translation>
    </message>
    <message>
        <source>Domineering</source>
        <translation>Domineering</translation>
    </message>
    <message>
        <source>Black&apos;s dominoes stand upright, and White&apos;s lie flat.</source>
        <translation>黑方的骨牌竖放，白方的骨牌横放。</translation>
    </message>
    <message>
        <source>%1 may not play %2. %3</source>
        <translation>%1不能下 %2。%3</translation>
    </message>
    <message>
        <source>%1 Superko forbids that.</source>
        <translation>%1禁全同不允许这样下。</translation>
    </message>
    <message>
        <source>%1 With the same player to move, superko forbids that.</source>
        <translation>%1轮到同一方时，禁全同不允许这样下。</translation>
    </message>
    <message>
        <source>There is no passing in %1.</source>
        <translation>%1中不能虚着。</translation>
    </message>
    <message>
        <source>A move in %1 places one stone.</source>
        <translation>%1 中每一手放一颗棋子。</translation>
    </message>
    <message>
        <source>A move in %1 has two adjacent points.</source>
        <translation>%1的一手棋由两个相邻的点组成。</translation>
    </message>
    <message>
        <source>A position of %1 has no value of its own, since it can come again.</source>
        <translation>%1的局面可能再次出现，因此没有自身的值。</translation>
    </message>
    <message>
        <source>Liberty Lab does not say who wins %1.</source>
        <translation>Liberty Lab 不判定%1的胜负。</translation>
    </message>
    <message>
        <source>A search in %1 cannot be saved in a checkpoint.</source>
        <translation>%1的搜索不能保存到检查点。</translation>
    </message>
    <message>
        <source>Gonnect</source>
        <translation>Gonnect</translation>
    </message>
    <message>
        <source>Go without passing: join two opposite sides with one chain to win.</source>
        <translation>不许虚着的围棋：用一个棋串连通相对的两边即获胜。</translation>
    </message>
    <message>
        <source>The search has met too long a cycle of captures.</source>
        <translation>搜索遇到了过长的提子循环。</translation>
    </message>
    <message>
        <source>Redstone</source>
        <translation>Redstone</translation>
    </message>
    <message>
        <source>Captures are made with red stones, which stay. Take all the enemy&apos;s stones to win.</source>
        <translation>用红子提子，红子留在盘上。提光对方的棋子即获胜。</translation>
    </message>
    <message>
        <source>%1 plays a red stone at %2.</source>
        <translation>%1在 %2 下红子。</translation>
    </message>
    <message>
        <source>%1 hands a prisoner back.</source>
        <translation>%1交还一颗俘子。</translation>
    </message>
    <message>
        <source>%1 takes over the first stone.</source>
        <translation>%1接管第一子。</translation>
    </message>
    <message>
        <source>%1 passes.</source>
        <translation>%1虚着。</translation>
    </message>
    <message>
        <source>%1 with suicide</source>
        <translation>%1（允许自杀）</translation>
    </message>
    <message>
        <source>%1 with suicide and prisoner return</source>
        <translation>%1（允许自杀并还俘子）</translation>
    </message>
    <message>
        <source>%1 with prisoner return</source>
        <translation>%1（还俘子）</translation>
    </message>
    <message>
        <source>%1 has no red stones, and there is one at %2.</source>
        <translation>%1没有红子，而 %2 处有一颗。</translation>
    </message>
    <message>
        <source>The game is over. %1</source>
        <translation>对局已结束。%1</translation>
    </message>
    <message>
        <source>%1 has no red stones.</source>
        <translation>%1没有红子。</translation>
    </message>
    <message>
        <source>This game is played without prisoner return.</source>
        <translation>本局不采用还俘子规则。</translation>
    </message>
    <message>
        <source>%1 has no prisoner to hand back.</source>
        <translation>%1没有可交还的俘子。</translation>
    </message>
    <message>
        <source>This game is played without the swap rule.</source>
        <translation>本局不采用交换规则。</translation>
    </message>
    <message>
        <source>Only the first stone of a game can be taken over, and only at once.</source>
        <translation>只有对局的第一子可以被接管，而且必须立即进行。</translation>
    </message>
    <message>
        <source>%1 has won.</source>
        <translation>%1获胜。</translation>
    </message>
</context>
<context>
    <name>study</name>
    <message>
        <source>Entry %1 of the atlas is damaged.</source>
        <translation>图谱的第 %1 条已损坏。</translation>
    </message>
    <message>
        <source>over 10^%1</source>
        <translation>超过 10^%1</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>The family has at most %1 arrangements.</source>
        <translation>此族至多有 %1 种排列。</translation>
    </message>
    <message>
        <source>The family has %1 arrangements.</source>
        <translation>此族有 %1 种排列。</translation>
    </message>
    <message>
        <source>%1, height %2: every legal wall 1 to %3 thick, with 1 to %4 empty columns a side</source>
        <translation>%1，高度 %2：厚 1 至 %3、两侧各有 1 至 %4 个空列的所有合法的墙</translation>
    </message>
    <message>
        <source>%1 on %2x%3: every set of points that 1 to %4 dominoes can cover</source>
        <translation>%2x%3 上的 %1：1 至 %4 块骨牌能覆盖的所有点集</translation>
    </message>
    <message>
        <source>%1 on %2x%3: every legal placement of 1 to %4 stones</source>
        <translation>%2x%3 上的%1：1 至 %4 颗棋子的所有合法摆法</translation>
    </message>
    <message>
        <source>%1, if it encloses a region</source>
        <translation>%1，且包围了一个区域</translation>
    </message>
    <message>
        <source>%1 Its boards have up to %2 empty points, and a value past %3 can take very long.</source>
        <translation>%1其棋盘最多有 %2 个空点，而超过 %3 个时求值可能非常耗时。</translation>
    </message>
    <message>
        <source>%1 Its boards have up to %2 points, and a census takes %3 at most.</source>
        <translation>%1其棋盘最多有 %2 个点，而普查至多支持 %3 个。</translation>
    </message>
    <message>
        <source>symmetric</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>A reflection or rotation maps the board to itself, colours kept.</source>
        <translation>某个反射或旋转能把棋盘映射到自身，且颜色不变。</translation>
    </message>
    <message>
        <source>no shared chain</source>
        <translation>无共享棋串</translation>
    </message>
    <message>
        <source>No chain has liberties in two regions.</source>
        <translation>没有棋串在两个区域都有气。</translation>
    </message>
    <message>
        <source>no live tie</source>
        <translation>无有效纽带</translation>
    </message>
    <message>
        <source>No shared chain can run out of liberties, so no move reaches into another region.</source>
        <translation>共享棋串都不会没有气，所以着法影响不到别的区域。</translation>
    </message>
    <message>
        <source>two-colour</source>
        <translation>双色</translation>
    </message>
    <message>
        <source>Every chain touches a chain of the other colour.</source>
        <translation>每个棋串都与另一颜色的棋串相邻。</translation>
    </message>
    <message>
        <source>spanning</source>
        <translation>横贯</translation>
    </message>
    <message>
        <source>A shared chain touches two opposite edges.</source>
        <translation>有共享棋串接触两条相对的边。</translation>
    </message>
    <message>
        <source>enclosed</source>
        <translation>包围</translation>
    </message>
    <message>
        <source>A region touches no edge.</source>
        <translation>有区域不接触任何边。</translation>
    </message>
    <message>
        <source>Boards written to %1: %2</source>
        <translation>已写入 %1 的棋盘数：%2</translation>
    </message>
    <message>
        <source>%1 has no walls: they need single stones that stay where they are.</source>
        <translation>%1没有墙：墙需要留在原处的单个棋子。</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;: %2</source>
        <translation>在“%1”中：%2</translation>
    </message>
    <message>
        <source>A table takes expressions, and no definitions.</source>
        <translation>表格只接受表达式，不接受定义。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no value.</source>
        <translation>“%1”不是值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no condition. One would be: board == ^</source>
        <translation>“%1”不是条件。条件例如：board == ^</translation>
    </message>
    <message>
        <source>From %1 the outcomes repeat with period %2</source>
        <translation>从 %1 起，胜负以周期 %2 重复</translation>
    </message>
    <message>
        <source>From %1 the values repeat with period %2</source>
        <translation>从 %1 起，值以周期 %2 重复</translation>
    </message>
    <message>
        <source>From %1 the values repeat with period %2, adding %3 each time</source>
        <translation>从 %1 起，值以周期 %2 重复，每次加 %3</translation>
    </message>
    <message>
        <source>%1, until the pattern breaks at %2.</source>
        <translation>%1，直到规律在 %2 处中断。</translation>
    </message>
    <message>
        <source>%1, as far as this table goes. That is no proof for longer strips.</source>
        <translation>%1，在本表范围内如此。这并不是对更长的条的证明。</translation>
    </message>
    <message>
        <source>Rows: %1. Boards looked at, up to symmetry: %2.</source>
        <translation>行数：%1。查看的棋盘数（不计对称）：%2。</translation>
    </message>
    <message>
        <source>Rows: %1. Boards looked at: %2.</source>
        <translation>行数：%1。查看的棋盘数：%2。</translation>
    </message>
    <message>
        <source>Incomplete: this covers only the boards that were finished.</source>
        <translation>不完整：只包括已完成的棋盘。</translation>
    </message>
    <message>
        <source>Rows in which %1 holds: %2.</source>
        <translation>%1 成立的行数：%2。</translation>
    </message>
    <message>
        <source>Boards left out because the condition is undefined: %1. %2</source>
        <translation>因条件无定义而略去的棋盘数：%1。%2</translation>
    </message>
    <message>
        <source>No period shows in the values.</source>
        <translation>值中看不出周期。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no size. Sizes are written as 1x2..1x9 or 3x3,3x4.</source>
        <translation>“%1”不是大小。大小写作 1x2..1x9 或 3x3,3x4。</translation>
    </message>
    <message>
        <source>The boards of a table have %1 points at most, and %2 has more.</source>
        <translation>表格的棋盘最多有 %1 个点，而 %2 超过了。</translation>
    </message>
    <message>
        <source>In %1 the rows or the columns go down. Put the smaller size first.</source>
        <translation>在 %1 中行数或列数变小了。请把较小的大小放在前面。</translation>
    </message>
    <message>
        <source>Every board</source>
        <translation>所有棋盘</translation>
    </message>
    <message>
        <source>The smallest board</source>
        <translation>最小的棋盘</translation>
    </message>
    <message>
        <source>The hottest board of each size</source>
        <translation>每种大小中最热的棋盘</translation>
    </message>
    <message>
        <source>The largest nimber of each size</source>
        <translation>每种大小中最大的拧数</translation>
    </message>
    <message>
        <source>The numbers that occur</source>
        <translation>出现的数</translation>
    </message>
    <message>
        <source>The nimbers that occur</source>
        <translation>出现的拧数</translation>
    </message>
    <message>
        <source>Whether the strips repeat</source>
        <translation>条是否重复</translation>
    </message>
    <message>
        <source>%1: %2 on %3</source>
        <translation>%1：%3 上的 %2</translation>
    </message>
    <message>
        <source>%1, of the family %2</source>
        <translation>%1，属于族 %2</translation>
    </message>
    <message>
        <source>%1, with up to %2 dominoes</source>
        <translation>%1，至多 %2 张骨牌</translation>
    </message>
    <message>
        <source>%1, with up to %2 stones</source>
        <translation>%1，至多 %2 子</translation>
    </message>
    <message>
        <source>%1, up to symmetry</source>
        <translation>%1，不计对称</translation>
    </message>
    <message>
        <source>%1, worth %2</source>
        <translation>%1，值为 %2</translation>
    </message>
    <message>
        <source>%1, where %2</source>
        <translation>%1，条件 %2</translation>
    </message>
    <message>
        <source>A family of strips has no holes, and a part in parentheses that is repeated, as in X(.)O.</source>
        <translation>条的族没有洞，并且有一个在括号中被重复的部分，例如 X(.)O。</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>整局</translation>
    </message>
</context>
<context>
    <name>text</name>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
</context>
<context>
    <name>tiny</name>
    <message>
        <source>John Tromp, tromp.github.io/go/legal.html</source>
        <translation>John Tromp, tromp.github.io/go/legal.html</translation>
    </message>
    <message>
        <source>Counting the games of this board is out of reach. Their number can be estimated.</source>
        <translation>此棋盘的对局数无法统计，但可以估计。</translation>
    </message>
    <message>
        <source>This board is out of reach: it has %1 points, and games are counted and searched on up to %2.</source>
        <translation>此棋盘超出计算范围：它有 %1 个点，而统计和搜索对局最多支持 %2 个。</translation>
    </message>
    <message>
        <source>This count is out of reach: the shorter side has %1 points, and past %2 the border states fit in no memory.</source>
        <translation>此计数超出计算范围：短边有 %1 个点，超过 %2 个时任何内存都容纳不下边界状态。</translation>
    </message>
    <message>
        <source>Counting the longest games of this board is out of reach.</source>
        <translation>此棋盘的最长对局数无法统计。</translation>
    </message>
    <message>
        <source>Move %1 is neither a point of this board nor - for a pass.</source>
        <translation>第 %1 手既不是此棋盘上的点，也不是表示虚着的 -。</translation>
    </message>
    <message>
        <source>The game is over: both players have passed.</source>
        <translation>对局已结束：双方都已虚着。</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>第 %1 手：%2</translation>
    </message>
    <message>
        <source>A symmetric game is sought on one row of three points or more, with passes and positional superko.</source>
        <translation>对称对局只在三点及以上的单行棋盘上搜索，并且须允许虚着、采用局面禁全同。</translation>
    </message>
    <message>
        <source>The search has found no symmetric game.</source>
        <translation>搜索没有找到对称对局。</translation>
    </message>
</context>
<context>
    <name>work</name>
    <message>
        <source>Stopped on request.</source>
        <translation>已按要求停止。</translation>
    </message>
    <message>
        <source>The time limit of %1 s was reached.</source>
        <translation>已达到 %1 秒的时间限制。</translation>
    </message>
    <message>
        <source>The system has no more memory to give.</source>
        <translation>系统已没有更多内存可用。</translation>
    </message>
    <message>
        <source>The memory cap of %1 MB was reached.</source>
        <translation>已达到 %1 MB 的内存上限。</translation>
    </message>
</context>
</TS>
