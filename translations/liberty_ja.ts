<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>AnatomyOverlay</name>
    <message>
        <source>Roles</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>What is frozen, what is being filled, and the control.</source>
        <translation>凍結されている所、埋めている所、制御点。</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>凍結</translation>
    </message>
    <message>
        <source>Frozen: it holds the count, and nothing here changes for now.</source>
        <translation>凍結：カウントを保持していて、当面は変化しません。</translation>
    </message>
    <message>
        <source>being filled</source>
        <translation>埋めている所</translation>
    </message>
    <message>
        <source>Being filled: the next stones go here.</source>
        <translation>埋めている所：次の石はここに打たれます。</translation>
    </message>
    <message>
        <source>control</source>
        <translation>制御点</translation>
    </message>
    <message>
        <source>The control: it tells which part is frozen, and what the other is doing.</source>
        <translation>制御点：どの部分が凍結され、もう一方が何をしているかを示します。</translation>
    </message>
</context>
<context>
    <name>BestMovesOverlay</name>
    <message>
        <source>Best moves</source>
        <translation>最善手</translation>
    </message>
    <message>
        <source>Where the player to move does best, and what that move takes from the player&apos;s store.</source>
        <translation>手番側の最善の着点と、その手で減る手数の蓄えです。</translation>
    </message>
    <message>
        <source>best move</source>
        <translation>最善手</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>%1 wins here, as search has proved</source>
        <translation>%1はここで勝ちます（探索で証明済み）</translation>
    </message>
    <message>
        <source>By the estimate, %1&apos;s move here %2</source>
        <translation>推定では、%1のこの手は%2</translation>
    </message>
    <message>
        <source>%1&apos;s move here %2, and wins</source>
        <translation>%1のこの手は%2で、勝ちます</translation>
    </message>
    <message>
        <source>%1&apos;s move here %2, and loses</source>
        <translation>%1のこの手は%2で、負けます</translation>
    </message>
    <message>
        <source>looks best</source>
        <translation>最善らしい</translation>
    </message>
    <message>
        <source>The best move by trial games, or by a count that is not exact.</source>
        <translation>試行対局、または厳密でない計算による最善手です。</translation>
    </message>
</context>
<context>
    <name>CandidatesOverlay</name>
    <message>
        <source>Best</source>
        <translation>最善</translation>
    </message>
    <message>
        <source>estimated best, in %</source>
        <translation>推定の最善手（%）</translation>
    </message>
    <message>
        <source>proved win</source>
        <translation>証明済みの勝ち</translation>
    </message>
    <message>
        <source>The player to move wins by playing here.</source>
        <translation>手番側はここに打てば勝ちます。</translation>
    </message>
    <message>
        <source>%1 wins at %2. That is proved.</source>
        <translation>%1は %2 で勝ちます。証明済みです。</translation>
    </message>
    <message>
        <source>The moves that look best, with the player&apos;s estimated chances after each. Point at one to see the play that may follow.</source>
        <translation>有望な手と、その後の推定勝率です。指すと予想手順が見られます。</translation>
    </message>
    <message>
        <source>After %2, %1&apos;s chances are about %3%.</source>
        <translation>%2 の後、%1の勝率は約 %3% です。</translation>
    </message>
</context>
<context>
    <name>CapturesOverlay</name>
    <message>
        <source>Captures</source>
        <translation>取り</translation>
    </message>
    <message>
        <source>Captured stones fade away.</source>
        <translation>取られた石は薄く表示されます。</translation>
    </message>
    <message>
        <source>captured</source>
        <translation>取られた石</translation>
    </message>
    <message>
        <source>The last move took this stone off the board.</source>
        <translation>直前の手でこの石が取られました。</translation>
    </message>
</context>
<context>
    <name>CheckWords</name>
    <message>
        <source>The file was not checked to its end. %1</source>
        <translation>ファイルを最後まで検査できませんでした。%1</translation>
    </message>
    <message>
        <source>The engine confirms the file&apos;s claims (%1) and tasks (%2).</source>
        <translation>エンジンがファイルの主張（%1）と課題（%2）を確認しました。</translation>
    </message>
    <message>
        <source>Tasks that rest on the author&apos;s word: %1.</source>
        <translation>作者の答えに従う課題：%1。</translation>
    </message>
</context>
<context>
    <name>ComparisonOverlay</name>
    <message>
        <source>proof</source>
        <translation>証拠</translation>
    </message>
    <message>
        <source>These points are enough to tell the two moments apart.</source>
        <translation>これらの点だけで二つの時点を区別できます。</translation>
    </message>
    <message>
        <source>also differs</source>
        <translation>他の相違</translation>
    </message>
    <message>
        <source>This point differs from the pinned moment too.</source>
        <translation>この点も固定した時点と異なります。</translation>
    </message>
    <message>
        <source>Empty at the pinned moment</source>
        <translation>固定した時点では空点</translation>
    </message>
    <message>
        <source>Black at the pinned moment</source>
        <translation>固定した時点では黒石</translation>
    </message>
    <message>
        <source>White at the pinned moment</source>
        <translation>固定した時点では白石</translation>
    </message>
</context>
<context>
    <name>CouplingOverlay</name>
    <message>
        <source>Coupling</source>
        <translation>結合</translation>
    </message>
    <message>
        <source>A shared chain has liberties in several regions, and ties them together.</source>
        <translation>共有された連は複数の領域に呼吸点を持ち、それらを結び付けます。</translation>
    </message>
    <message>
        <source>Shared by regions %1. %2</source>
        <translation>領域 %1 が共有しています。%2</translation>
    </message>
</context>
<context>
    <name>DigitsOverlay</name>
    <message>
        <source>Digits</source>
        <translation>桁</translation>
    </message>
    <message>
        <source>The digits of the number that the board spells.</source>
        <translation>盤面が表す数の各桁です。</translation>
    </message>
    <message>
        <source>digit</source>
        <translation>桁</translation>
    </message>
    <message>
        <source>Digit %1 of %2, from the lowest</source>
        <translation>全 %2 桁のうち下から %1 桁目</translation>
    </message>
</context>
<context>
    <name>EndingExamples</name>
    <message>
        <source>Counting</source>
        <translation>計算</translation>
    </message>
    <message>
        <source>Eyes are moves</source>
        <translation>眼は手数</translation>
    </message>
    <message>
        <source>The group tax</source>
        <translation>切り賃</translation>
    </message>
    <message>
        <source>Invade the big eye</source>
        <translation>大きな眼に打ち込む</translation>
    </message>
    <message>
        <source>Two halves make a move</source>
        <translation>半手が二つで一手</translation>
    </message>
    <message>
        <source>Won by an infinitesimal</source>
        <translation>無限小の差で勝つ</translation>
    </message>
    <message>
        <source>Larger eyes</source>
        <translation>より大きな眼</translation>
    </message>
    <message>
        <source>Where the count fails</source>
        <translation>計算が外れる場合</translation>
    </message>
    <message>
        <source>A group with one eye</source>
        <translation>一眼の一団</translation>
    </message>
    <message>
        <source>A false eye</source>
        <translation>欠け眼</translation>
    </message>
    <message>
        <source>A seki</source>
        <translation>セキ</translation>
    </message>
    <message>
        <source>The bent three in the corner</source>
        <translation>隅の曲がり三目</translation>
    </message>
    <message>
        <source>A wall in atari</source>
        <translation>アタリの壁</translation>
    </message>
    <message>
        <source>A random ending</source>
        <translation>ランダムな終盤</translation>
    </message>
    <message>
        <source>On %1 × %1</source>
        <translation>%1 × %1 の盤</translation>
    </message>
    <message>
        <source>A whole game</source>
        <translation>一局全体</translation>
    </message>
    <message>
        <source>On %1 × %2</source>
        <translation>%1 × %2 の盤</translation>
    </message>
    <message>
        <source>A finished game of Go</source>
        <translation>終局した囲碁の一局</translation>
    </message>
    <message>
        <source>The relatives</source>
        <translation>仲間のゲーム</translation>
    </message>
    <message>
        <source>An ending with suicide</source>
        <translation>自殺手ありの終盤</translation>
    </message>
    <message>
        <source>An ending with prisoner return</source>
        <translation>アゲハマを返せる終盤</translation>
    </message>
    <message>
        <source>Prisoner return on 9 × 9</source>
        <translation>9 × 9 でアゲハマ返し</translation>
    </message>
    <message>
        <source>Gonnect on 9 × 9</source>
        <translation>9 × 9 の Gonnect</translation>
    </message>
    <message>
        <source>A deadlock in Gonnect</source>
        <translation>Gonnect の膠着</translation>
    </message>
    <message>
        <source>Redstone on 9 × 9</source>
        <translation>9 × 9 の Redstone</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>When regions add</source>
        <translation>領域が加法的になるとき</translation>
    </message>
    <message>
        <source>A coupling that matters</source>
        <translation>影響のある結合</translation>
    </message>
    <message>
        <source>A coupling that cancels</source>
        <translation>打ち消し合う結合</translation>
    </message>
    <message>
        <source>A slack tie</source>
        <translation>緩い結び付き</translation>
    </message>
    <message>
        <source>No shared chain, yet the bare regions do not add</source>
        <translation>共有された連はないが、裸の領域は加法的でない</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>A thin wall</source>
        <translation>薄い壁</translation>
    </message>
    <message>
        <source>A thick wall is worth the same</source>
        <translation>厚い壁でも値は同じ</translation>
    </message>
    <message>
        <source>Two colours insulate a strip</source>
        <translation>二色の壁は一列盤を遮断する</translation>
    </message>
    <message>
        <source>Two colours do not insulate two rows</source>
        <translation>二色の壁は二行の盤を遮断しない</translation>
    </message>
    <message>
        <source>Endgames</source>
        <translation>終盤</translation>
    </message>
    <message>
        <source>An endgame on 9×9</source>
        <translation>9×9 の終盤</translation>
    </message>
    <message>
        <source>An endgame on 19×19</source>
        <translation>19×19 の終盤</translation>
    </message>
    <message>
        <source>Empty strips</source>
        <translation>空の一列盤</translation>
    </message>
    <message>
        <source>Empty rectangles</source>
        <translation>空の長方形の盤</translation>
    </message>
    <message>
        <source>Local games</source>
        <translation>局所ルールのゲーム</translation>
    </message>
    <message>
        <source>Col: the wall that matters in NoGo does not here</source>
        <translation>Col：NoGo で影響する壁がここでは影響しない</translation>
    </message>
    <message>
        <source>Col: half a move for White</source>
        <translation>Col：白に半手</translation>
    </message>
    <message>
        <source>Snort: a hot game</source>
        <translation>Snort：熱いゲーム</translation>
    </message>
    <message>
        <source>Cram: every value is a nimber</source>
        <translation>Cram：値はすべてニム数</translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message>
        <source>Domineering: Black lays upright, White flat</source>
        <translation>ドミニーリング：黒は縦、白は横に置く</translation>
    </message>
    <message>
        <source>Clobber: every value is infinitesimal</source>
        <translation>クロバー：値はすべて無限小</translation>
    </message>
</context>
<context>
    <name>ExhibitOverlay</name>
    <message>
        <source>%1&apos;s best first move</source>
        <translation>%1の最善の初手</translation>
    </message>
    <message>
        <source>No other move of this player in the eye is better, whatever else is on the board.</source>
        <translation>盤上のほかの部分がどうであれ、この眼の中にこれより良い手はありません。</translation>
    </message>
    <message>
        <source>%1 here leaves %2</source>
        <translation>%1がここに打つと %2 が残ります</translation>
    </message>
</context>
<context>
    <name>EyeWords</name>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 から %2 まで</translation>
    </message>
    <message>
        <source>stops from %1 to %2</source>
        <translation>ストップ値は %1 から %2 まで</translation>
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
        <translation>利得 %1</translation>
    </message>
    <message>
        <source>costs %1</source>
        <translation>コスト %1</translation>
    </message>
    <message>
        <source>%1: above %2, and below every number above %2</source>
        <translation>%1：%2 より大きく、%2 より大きいどの数よりも小さい</translation>
    </message>
    <message>
        <source>%1: below %2, and above every number below %2</source>
        <translation>%1：%2 より小さく、%2 より小さいどの数よりも大きい</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>約 %1</translation>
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
        <translation>眼は手数の蓄えです。その値は、持ち主が得る手数から相手が得る手数を引いたものです。</translation>
    </message>
    <message>
        <source>White&apos;s eye</source>
        <translation>白の眼</translation>
    </message>
    <message>
        <source>Either player can spend a move here.</source>
        <translation>どちらもここで一手使えます。</translation>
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
        <translation>この眼は%1にとって %2 の価値があります</translation>
    </message>
    <message>
        <source>Black&apos;s eye</source>
        <translation>黒の眼</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>ダメ</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>死に石</translation>
    </message>
    <message>
        <source>A dead stone is part of the eye that it lies in.</source>
        <translation>死に石は、それが置かれている眼の一部です。</translation>
    </message>
    <message>
        <source>in doubt</source>
        <translation>生死不明</translation>
    </message>
    <message>
        <source>This chain lives in some trial games and dies in others.</source>
        <translation>この連は、試行対局によって生きたり死んだりします。</translation>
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
        <translation>形勢は互角のようです</translation>
    </message>
    <message>
        <source>%1 seems to be ahead</source>
        <translation>%1が優勢のようです</translation>
    </message>
    <message>
        <source>%1 is ahead by about 1 move</source>
        <translation>%1が約 1 手優勢</translation>
    </message>
    <message>
        <source>%1 is ahead by about %2 moves</source>
        <translation>%1が約 %2 手優勢</translation>
    </message>
    <message>
        <source>Estimated, not proved: the program gives %1 a chance of %2%.</source>
        <translation>未証明の推定です。プログラムは%1の勝率を %2% と見ています。</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>入門</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>達人</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>最善を尽くせば引き分け</translation>
    </message>
    <message>
        <source>Search has proved that neither player can force a win: play can go on for ever.</source>
        <translation>どちらも勝ちを強制できないことが探索で証明されました。手順はいつまでも続きます。</translation>
    </message>
</context>
<context>
    <name>Frames</name>
    <message>
        <source>Move %1</source>
        <translation>%1 手目</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>%1 手目：%2</translation>
    </message>
</context>
<context>
    <name>HandGameOverlay</name>
    <message>
        <source>forbidden</source>
        <translation>着手禁止点</translation>
    </message>
    <message>
        <source>The player to move may not put a stone here. Point at it for the reason.</source>
        <translation>手番側はここに打てません。ポインターを合わせると理由が表示されます。</translation>
    </message>
</context>
<context>
    <name>LastTurnOverlay</name>
    <message>
        <source>%1 passes</source>
        <translation>%1のパス</translation>
    </message>
    <message>
        <source>last stone</source>
        <translation>最後の石</translation>
    </message>
    <message>
        <source>The stone that was played last.</source>
        <translation>最後に打たれた石です。</translation>
    </message>
</context>
<context>
    <name>LegalityOverlay</name>
    <message>
        <source>Legality</source>
        <translation>着手の可否</translation>
    </message>
    <message>
        <source>The points where only one player, or nobody, may play.</source>
        <translation>一方だけが打てる点と、どちらも打てない点です。</translation>
    </message>
</context>
<context>
    <name>LengthText</name>
    <message>
        <source>about %1</source>
        <translation>約 %1</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 手</translation>
    </message>
    <message>
        <source>over %1 stones</source>
        <translation>石 %1 個超</translation>
    </message>
    <message>
        <source>Proved lower bound: %1 stones</source>
        <translation>証明済みの下界：石 %1 個</translation>
    </message>
    <message>
        <source>%1 moves
%2 stones</source>
        <translation>%1 手
石 %2 個</translation>
    </message>
    <message>
        <source>%1 stones and %2 passes</source>
        <translation>着石 %1 回、パス %2 回</translation>
    </message>
    <message>
        <source>%1, in %2 laps</source>
        <translation>%1、全 %2 周</translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 minutes</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 時間</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 日</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 年</translation>
    </message>
    <message>
        <source>%1 times the age of the universe</source>
        <translation>宇宙の年齢の %1 倍</translation>
    </message>
    <message>
        <source>At a move a second: %1</source>
        <translation>一秒に一手なら：%1</translation>
    </message>
    <message>
        <source>At a move a second: over %1</source>
        <translation>一秒に一手なら：%1 以上</translation>
    </message>
</context>
<context>
    <name>LibertiesOverlay</name>
    <message>
        <source>Liberties</source>
        <translation>呼吸点</translation>
    </message>
    <message>
        <source>A liberty is an empty point next to a chain. No chain may lose its last.</source>
        <translation>呼吸点は連に隣接する空点です。どの連も最後の呼吸点を失ってはいけません。</translation>
    </message>
    <message>
        <source>liberties</source>
        <translation>呼吸点の数</translation>
    </message>
    <message>
        <source>How many empty points the chain touches. Point at it to see them.</source>
        <translation>連に接する空点の数です。ポインターを合わせると表示されます。</translation>
    </message>
    <message>
        <source>last liberty</source>
        <translation>最後の呼吸点</translation>
    </message>
    <message>
        <source>The opponent may not play on this chain&apos;s only liberty.</source>
        <translation>相手はこの連の唯一の呼吸点には打てません。</translation>
    </message>
    <message>
        <source>This chain has %1 liberties.</source>
        <translation>この連の呼吸点は %1 個です。</translation>
    </message>
    <message>
        <source>Liberties of this chain: %1</source>
        <translation>この連の呼吸点：%1</translation>
    </message>
</context>
<context>
    <name>MarksOverlay</name>
    <message>
        <source>What the eye is worth to its owner, in moves.</source>
        <translation>持ち主にとっての眼の価値（手数）です。</translation>
    </message>
    <message>
        <source>part, with its value</source>
        <translation>独立部分とその値</translation>
    </message>
    <message>
        <source>No move elsewhere can affect a part.</source>
        <translation>ほかの場所の手は独立部分に影響しません。</translation>
    </message>
    <message>
        <source>Black&apos;s eye, with its value</source>
        <translation>黒の眼とその値</translation>
    </message>
    <message>
        <source>White&apos;s eye</source>
        <translation>白の眼</translation>
    </message>
</context>
<context>
    <name>MistakeOverlay</name>
    <message>
        <source>mistake</source>
        <translation>悪手</translation>
    </message>
    <message>
        <source>The game went on with this move, which cost the player much.</source>
        <translation>対局はこの手で続き、大きな損になりました。</translation>
    </message>
    <message>
        <source>better</source>
        <translation>改善手</translation>
    </message>
    <message>
        <source>The move that the review prefers to the mistake.</source>
        <translation>検討で悪手より良いとされた手です。</translation>
    </message>
</context>
<context>
    <name>MoveNumbers</name>
    <message>
        <source>%1 passes</source>
        <translation>%1のパス</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 は %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>MovesOverlay</name>
    <message>
        <source>Moves</source>
        <translation>着手</translation>
    </message>
    <message>
        <source>Where the player to move wins and loses, with best play afterwards.</source>
        <translation>以後最善を尽くしたとき、手番側が勝つ点と負ける点です。</translation>
    </message>
    <message>
        <source>winning move</source>
        <translation>勝つ手</translation>
    </message>
    <message>
        <source>The player to move wins by playing here.</source>
        <translation>手番側はここに打てば勝ちます。</translation>
    </message>
    <message>
        <source>losing move</source>
        <translation>負ける手</translation>
    </message>
    <message>
        <source>After this move the opponent can force a win.</source>
        <translation>この手の後は相手の必勝です。</translation>
    </message>
    <message>
        <source>%1 wins at %2.</source>
        <translation>%1は %2 で勝ちます。</translation>
    </message>
    <message>
        <source>%1 loses at %2.</source>
        <translation>%1は %2 で負けます。</translation>
    </message>
    <message>
        <source>%1 The value after it is %2</source>
        <translation>%1その後の値は %2</translation>
    </message>
</context>
<context>
    <name>OwnershipOverlay</name>
    <message>
        <source>Map</source>
        <translation>形勢</translation>
    </message>
    <message>
        <source>An estimate of who will take each point. The larger the square, the likelier.</source>
        <translation>各点をどちらが取るかの推定です。四角が大きいほど確からしくなります。</translation>
    </message>
    <message>
        <source>likely Black&apos;s</source>
        <translation>黒になりそう</translation>
    </message>
    <message>
        <source>likely White&apos;s</source>
        <translation>白になりそう</translation>
    </message>
    <message>
        <source>%1 is likelier to take this point, by about %2%.</source>
        <translation>%1がこの点を取る見込みが約 %2% 上回ります。</translation>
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
        <translation>独立部分は、ほかの場所の手に影響されない着手可能点の集まりです。その値は常に足し合わせられます。</translation>
    </message>
    <message>
        <source>part, with its value</source>
        <translation>独立部分とその値</translation>
    </message>
    <message>
        <source>This part is worth %1</source>
        <translation>この部分の値は %1</translation>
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
        <translation>領域</translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>damaged</source>
        <translation>破損</translation>
    </message>
    <message>
        <source>Work that is closed before it is saved is kept here</source>
        <translation>保存せずに閉じた作業はここに残ります</translation>
    </message>
    <message>
        <source>&amp;Older…</source>
        <translation>さらに前(&amp;O)…</translation>
    </message>
</context>
<context>
    <name>Signs</name>
    <message>
        <source>Black only</source>
        <translation>黒のみ</translation>
    </message>
    <message>
        <source>Black may play here, and White may not.</source>
        <translation>黒はここに打てますが、白は打てません。</translation>
    </message>
    <message>
        <source>White only</source>
        <translation>白のみ</translation>
    </message>
    <message>
        <source>White may play here, and Black may not.</source>
        <translation>白はここに打てますが、黒は打てません。</translation>
    </message>
    <message>
        <source>dead square</source>
        <translation>死点</translation>
    </message>
    <message>
        <source>Neither player may play here.</source>
        <translation>どちらもここには打てません。</translation>
    </message>
    <message>
        <source>region</source>
        <translation>領域</translation>
    </message>
    <message>
        <source>A region is a connected set of empty points.</source>
        <translation>領域は、つながった空点の集まりです。</translation>
    </message>
    <message>
        <source>A live tie: the chain can run short of liberties.</source>
        <translation>有効な結び付き：この連は呼吸点が足りなくなることがあります。</translation>
    </message>
    <message>
        <source>A slack tie: the chain touches a dead square, so it never runs out of liberties.</source>
        <translation>緩い結び付き：この連は死点に接しているので、呼吸点がなくなることはありません。</translation>
    </message>
    <message>
        <source>live tie</source>
        <translation>有効な結び付き</translation>
    </message>
    <message>
        <source>slack tie</source>
        <translation>緩い結び付き</translation>
    </message>
</context>
<context>
    <name>StandingOverlay</name>
    <message>
        <source>red stone</source>
        <translation>赤石</translation>
    </message>
    <message>
        <source>It belongs to nobody, needs no liberty, and stays for good.</source>
        <translation>どちらのものでもなく、呼吸点も要らず、ずっと盤上に残ります。</translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <translation>%1のアゲハマ %2</translation>
    </message>
    <message>
        <source>A red stone may go here: click with the right button, or press Z first.</source>
        <translation>ここには赤石を打てます。右ボタンでクリックするか、先に Z を押してください。</translation>
    </message>
</context>
<context>
    <name>TableFigure</name>
    <message>
        <source>Further rows: %L1</source>
        <translation>残りの行：%L1</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>long form, stops %1 and %2</source>
        <translation>長い式、ストップ値は %1 と %2</translation>
    </message>
</context>
<context>
    <name>ThermographPainter</name>
    <message>
        <source>Black starts</source>
        <translation>黒先</translation>
    </message>
    <message>
        <source>White starts</source>
        <translation>白先</translation>
    </message>
    <message>
        <source>← for Black</source>
        <translation>← 黒に有利</translation>
    </message>
    <message>
        <source>for White →</source>
        <translation>白に有利 →</translation>
    </message>
    <message>
        <source>temperature %1</source>
        <translation>温度 %1</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>平均値 %1</translation>
    </message>
    <message>
        <source>%1: mean %2, temperature %3</source>
        <translation>%1: 平均 %2、温度 %3</translation>
    </message>
</context>
<context>
    <name>ValueCopy</name>
    <message>
        <source>Copy the value as te&amp;xt</source>
        <translation>値をテキストとしてコピー(&amp;X)</translation>
    </message>
    <message>
        <source>Copy the value as &amp;LaTeX</source>
        <translation>値を LaTeX としてコピー(&amp;L)</translation>
    </message>
    <message>
        <source>The value is too long for one formula.</source>
        <translation>この値は長すぎて一つの数式になりません。</translation>
    </message>
    <message>
        <source>Copy the value for CG&amp;Suite</source>
        <translation>値を CGSuite 用にコピー(&amp;S)</translation>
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
        <translation>偽</translation>
    </message>
    <message>
        <source>This is exact.</source>
        <translation>これは厳密です。</translation>
    </message>
    <message>
        <source>%1. Exactly: mean %2, temperature %3, stops %4 and %5.</source>
        <translation>%1。厳密に、平均 %2、温度 %3、ストップ値 %4 と %5。</translation>
    </message>
    <message>
        <source>atomic weight %1</source>
        <translation>原子量 %1</translation>
    </message>
    <message>
        <source>reduced form %1</source>
        <translation>簡約形 %1</translation>
    </message>
    <message>
        <source>Only the last move is at stake, and it counts like so many ups. A total of 2 in a sum wins for Black whoever starts, and −2 for White.</source>
        <translation>争点は最後の一手だけで、その数のアップに相当します。和で合計 2 なら先後によらず黒の勝ち、−2 なら白の勝ちです。</translation>
    </message>
    <message>
        <source>It is infinitesimal, with no atomic weight. Any number beside it decides the game.</source>
        <translation>無限小ですが、原子量はありません。横に数があれば、それが勝敗を決めます。</translation>
    </message>
    <message>
        <source>Count it as that number, and play elsewhere first. The infinitesimal that is left only settles a tie.</source>
        <translation>その数として数え、先に他を打ちます。残る無限小は同点のときだけ効きます。</translation>
    </message>
    <message>
        <source>Play for the score as in this simpler game. The two differ by an infinitesimal, which only settles a tie.</source>
        <translation>この簡単なゲームと同じように得点を争います。差は無限小で、同点のときだけ効きます。</translation>
    </message>
    <message>
        <source>Without its infinitesimals it still has %L1 subgames, so play by its temperature.</source>
        <translation>無限小を除いても部分ゲームが %L1 個あるので、温度に従って打ちます。</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Nobody may pass, and whoever must fill one of two last eyes loses. Count each board: Black&apos;s eyes less White&apos;s, with a tax of two for each group. Then find a winning move.</source>
        <translation>パスはできず、最後の二眼の一つを埋めるしかなくなった側が負けです。各局面を計算してください。黒の眼から白の眼を引き、一団ごとに切り賃 2 を払います。次に勝つ手を見つけてください。</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>%1. The count is %2. %3 wins at %4.</source>
        <translation>%1. 計算は %2。%3は %4 で勝ちます。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1: %2 − %3</source>
        <translation>%1：%2 − %3</translation>
    </message>
    <message>
        <source>%1. %2 to play</source>
        <translation>%1. %2番</translation>
    </message>
    <message>
        <source>Count: ________    Move: ______</source>
        <translation>計算：________    着手：______</translation>
    </message>
</context>
<context>
    <name>board</name>
    <message>
        <source>A board of %1x%2 is outside the limits: each side has 1 to %3 points, or up to %4 on a strip.</source>
        <translation>%1x%2 の盤は制限外です。各辺は 1～%3 路、一列盤は %4 路までです。</translation>
    </message>
    <message>
        <source>That size is past the limit of %1x%1, or 1x%2 for a strip.</source>
        <translation>その大きさは上限の %1x%1（一列盤は 1x%2）を超えています。</translation>
    </message>
    <message>
        <source>There is no board here. Give a size such as 3x4, or rows of X, O, . and # joined by |.</source>
        <translation>盤がありません。3x4 のような大きさか、X、O、.、# からなる行を | でつないで指定してください。</translation>
    </message>
    <message>
        <source>The rows differ in length: row %1 from the top (%2) has length %3, but the first has length %4.</source>
        <translation>行の長さが違います。上から %1 行目（%2）の長さは %3 ですが、最初の行は %4 です。</translation>
    </message>
    <message>
        <source>Unknown character %1 at %2. A board has X (Black), O (White), . (empty) and # (off the board).</source>
        <translation>%2に不明な文字 %1 があります。盤には X（黒）、O（白）、.（空点）、#（盤外）を使います。</translation>
    </message>
    <message>
        <source>The text is over 1 MB, too long for a board of at most %1x%1.</source>
        <translation>テキストが 1 MB を超えており、最大 %1x%1 の盤には長すぎます。</translation>
    </message>
    <message>
        <source>%1&apos;s chain at %2 has no liberty.</source>
        <translation>%2 にある%1の連に呼吸点がありません。</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
</context>
<context>
    <name>calc</name>
    <message>
        <source>The eye %1 has no one value, because play in it can cycle. &quot;liberty eye&quot; gives its bounds.</source>
        <translation>眼 %1 は手順が循環しうるため、値が一つに定まりません。「liberty eye」で上界と下界が分かります。</translation>
    </message>
    <message>
        <source>This board has no exact count. %1</source>
        <translation>この盤には厳密な計算値がありません。%1</translation>
    </message>
    <message>
        <source>This board has no one value.</source>
        <translation>この盤の値は一つに定まりません。</translation>
    </message>
    <message>
        <source>%1 has no such option.</source>
        <translation>%1 にそのオプションはありません。</translation>
    </message>
    <message>
        <source>A position is written as nogo(.X...), with the name of its game.</source>
        <translation>局面はゲームの名前を付けて nogo(.X...) のように書きます。</translation>
    </message>
    <message>
        <source>This position of %1 has no value: it is not down to the filling of eyes.</source>
        <translation>%1 のこの局面には値がありません。まだ眼を埋める段階ではありません。</translation>
    </message>
    <message>
        <source>A worksheet has %1 MB at most.</source>
        <translation>ワークシートは %1 MB までです。</translation>
    </message>
    <message>
        <source>At most %1 boards can stand side by side.</source>
        <translation>並べられる盤は %1 面までです。</translation>
    </message>
    <message>
        <source>A worksheet has %1 lines at most.</source>
        <translation>ワークシートは %1 行までです。</translation>
    </message>
    <message>
        <source>This file has version %1 of its format, and needs a newer Liberty Lab.</source>
        <translation>このファイルの形式はバージョン %1 で、新しい Liberty Lab が必要です。</translation>
    </message>
    <message>
        <source>That move gives up a group. In a sum it counts as no move.</source>
        <translation>その手は一団を捨てます。和では着手に数えません。</translation>
    </message>
    <message>
        <source>%1 names a position that is open in the window, and there is none.</source>
        <translation>%1 はウィンドウで開いている局面を指しますが、該当するものがありません。</translation>
    </message>
    <message>
        <source>Not run.</source>
        <translation>未実行です。</translation>
    </message>
</context>
<context>
    <name>cgt</name>
    <message>
        <source>A number overflows: numbers stay below 2^63, with denominators up to 2^62.</source>
        <translation>数があふれました。数は 2^63 未満、分母は 2^62 までです。</translation>
    </message>
    <message>
        <source>Black wins, whoever starts</source>
        <translation>どちらが先でも黒の勝ち</translation>
    </message>
    <message>
        <source>White wins, whoever starts</source>
        <translation>どちらが先でも白の勝ち</translation>
    </message>
    <message>
        <source>Whoever starts wins</source>
        <translation>先手の勝ち</translation>
    </message>
    <message>
        <source>Whoever starts loses</source>
        <translation>先手の負け</translation>
    </message>
    <message>
        <source>The game is past the limit of %1 moves deep.</source>
        <translation>ゲームの深さが上限の %1 手を超えています。</translation>
    </message>
    <message>
        <source>The nimber is past the limit of *%1.</source>
        <translation>ニム数が上限の *%1 を超えています。</translation>
    </message>
    <message>
        <source>The store of games is full.</source>
        <translation>ゲームの格納領域がいっぱいです。</translation>
    </message>
    <message>
        <source>an operator or the end</source>
        <translation>演算子または式の終わり</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a multiple of down, and cannot be defined.</source>
        <translation>「%1」はダウンの倍数なので、定義できません。</translation>
    </message>
    <message>
        <source>The expression is nested past the limit of %1.</source>
        <translation>式の入れ子が上限の %1 段を超えています。</translation>
    </message>
    <message>
        <source>&apos;,&apos;, &apos;|&apos; or &apos;}&apos;</source>
        <translation>「,」「|」「}」のいずれか</translation>
    </message>
    <message>
        <source>These braces need a bar between Left&apos;s options and Right&apos;s.</source>
        <translation>この波括弧には、左と右の選択肢を分ける縦線が必要です。</translation>
    </message>
    <message>
        <source>It is unclear which bar divides the game: add braces or a bar.</source>
        <translation>どの縦線がゲームを分けるのか不明です。波括弧か縦線を加えてください。</translation>
    </message>
    <message>
        <source>a game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>The name &apos;%1&apos; is unknown.</source>
        <translation>「%1」という名前は不明です。</translation>
    </message>
    <message>
        <source>A game is cooled by a number that is not negative.</source>
        <translation>ゲームの冷却には負でない数を使います。</translation>
    </message>
    <message>
        <source>&apos;%1&apos;</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>The expression is past the limit of 1 MB.</source>
        <translation>式が上限の 1 MB を超えています。</translation>
    </message>
    <message>
        <source>Write a fraction such as 1/2, not a decimal.</source>
        <translation>小数ではなく、1/2 のような分数で書いてください。</translation>
    </message>
    <message>
        <source>The denominator of a fraction must be a power of two.</source>
        <translation>分数の分母は 2 の累乗でなければなりません。</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Expected %1, but the expression ends.</source>
        <translation>%1が必要ですが、式が終わっています。</translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>%1が必要ですが、%2 がありました。</translation>
    </message>
    <message>
        <source>Over and under do not cancel. Their sum has no one value: both players can pass for ever, and the game is drawn.</source>
        <translation>over と under は打ち消し合いません。その和に一つの値はなく、双方がいつまでもパスできて引き分けになります。</translation>
    </message>
    <message>
        <source>Over and under can be added, negated and compared, but only a short game can stand here.</source>
        <translation>over と under は加算、符号反転、比較ができますが、ここに置けるのは有限のゲームだけです。</translation>
    </message>
    <message>
        <source>This infinitesimal has no atomic weight: no multiple of up acts as it does. Only an all-small game is sure to have one.</source>
        <translation>この無限小には原子量がありません。同じように働くアップの倍数がないからです。必ず持つのは全微小ゲームだけです。</translation>
    </message>
    <message>
        <source>Only an infinitesimal has an atomic weight, and this game has the stops %1 and %2.</source>
        <translation>原子量を持つのは無限小だけですが、このゲームのストップ値は %1 と %2 です。</translation>
    </message>
    <message>
        <source>A game is wanted here, but this is true or false.</source>
        <translation>ここにはゲームが必要ですが、これは真偽値です。</translation>
    </message>
    <message>
        <source>A game is wanted here, but this is a list. L[1] is the first of L.</source>
        <translation>ここにはゲームが必要ですが、これはリストです。L[1] が L の先頭です。</translation>
    </message>
    <message>
        <source>A whole number is wanted here.</source>
        <translation>ここには整数が必要です。</translation>
    </message>
    <message>
        <source>Something true or false is wanted here, such as a comparison.</source>
        <translation>ここには比較などの真偽値が必要です。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a function, and needs its argument in parentheses.</source>
        <translation>「%1」は関数です。引数を括弧に入れてください。</translation>
    </message>
    <message>
        <source>Only a game of the form {0 | H}, such as up, has powers.</source>
        <translation>べきを持つのは、アップのような {0 | H} の形のゲームだけです。</translation>
    </message>
    <message>
        <source>A power is from 1 to %1.</source>
        <translation>べきは 1 から %1 までです。</translation>
    </message>
    <message>
        <source>The unit of a Norton product must be greater than 0. With any other, equal games could have unequal products.</source>
        <translation>ノートン積の単位は 0 より大きくなければなりません。そうでないと、等しいゲームの積が等しくならないことがあります。</translation>
    </message>
    <message>
        <source>The second game of an ordinal sum must be born by day %1.</source>
        <translation>順序和の二つ目のゲームは、%1 日目までに生まれたものに限ります。</translation>
    </message>
    <message>
        <source>the name of a function</source>
        <translation>関数の名前</translation>
    </message>
    <message>
        <source>This function is written %1(%2).</source>
        <translation>この関数は %1(%2) と書きます。</translation>
    </message>
    <message>
        <source>A game is multiplied by a whole number. For any other, use NortonProduct.</source>
        <translation>ゲームに掛けられるのは整数です。それ以外には NortonProduct を使ってください。</translation>
    </message>
    <message>
        <source>The list is past the limit of %1 games.</source>
        <translation>リストが上限の %1 個を超えています。</translation>
    </message>
    <message>
        <source>The list has no item %1: its size is %2, and it is counted from 1.</source>
        <translation>リストに %1 番目はありません。要素は %2 個で、1 から数えます。</translation>
    </message>
</context>
<context>
    <name>checkpoint</name>
    <message>
        <source>It is damaged or is no checkpoint: its JSON breaks at byte %1.</source>
        <translation>破損しているか、チェックポイントではありません。JSON が %1 バイト目で壊れています。</translation>
    </message>
    <message>
        <source>It is no checkpoint.</source>
        <translation>チェックポイントではありません。</translation>
    </message>
    <message>
        <source>It has format version %1, and this release reads version %2.</source>
        <translation>形式のバージョンが %1 ですが、このリリースが読めるのはバージョン %2 です。</translation>
    </message>
    <message>
        <source>It is damaged: its content does not match its checksum.</source>
        <translation>破損しています。内容がチェックサムと一致しません。</translation>
    </message>
    <message>
        <source>It is for another board or first player: %1.</source>
        <translation>別の盤面または別の先手のものです: %1。</translation>
    </message>
</context>
<context>
    <name>command</name>
    <message>
        <source>Cannot go on from %1. %2</source>
        <translation>%1 から再開できません。%2</translation>
    </message>
    <message>
        <source>The search did not end within %1 nodes.</source>
        <translation>探索は %1 ノード以内に終わりませんでした。</translation>
    </message>
    <message>
        <source>There is no stone at %1 to mark.</source>
        <translation>%1 には印を付ける石がありません。</translation>
    </message>
    <message>
        <source>%1 is no option of %2.</source>
        <translation>%1 は%2のオプションではありません。</translation>
    </message>
    <message>
        <source>%1 is no file of the kind %2.</source>
        <translation>%1 は %2 のファイルではありません。</translation>
    </message>
    <message>
        <source>%1 needs another version of Liberty Lab.</source>
        <translation>%1 には別のバージョンの Liberty Lab が必要です。</translation>
    </message>
    <message>
        <source>%1 is damaged: its checksum does not match.</source>
        <translation>%1 は壊れています。チェックサムが合いません。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is no file of the kind %2.</source>
        <translation>%1 は壊れているか、%2 のファイルではありません。</translation>
    </message>
    <message>
        <source>Two results disagree about %1. One is in %2.</source>
        <translation>%1 について二つの結果が食い違っています。一つは %2 にあります。</translation>
    </message>
    <message>
        <source>%1 holds the jobs of another question. Choose another folder.</source>
        <translation>%1 には別の問いのジョブがあります。別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no game, mover and board.</source>
        <translation>「%1」はゲーム、手番、盤の組ではありません。</translation>
    </message>
</context>
<context>
    <name>figure</name>
    <message>
        <source>Cannot make a folder in %1.</source>
        <translation>%1 にフォルダーを作成できません。</translation>
    </message>
    <message>
        <source>Give two moves in order, from 0 to the end of the game.</source>
        <translation>0 から終局までの二つの手数を、順に指定してください。</translation>
    </message>
    <message>
        <source>A frame takes one move or more.</source>
        <translation>一フレームは一手以上です。</translation>
    </message>
    <message>
        <source>That is more than %1 frames. Take fewer moves, or more per frame.</source>
        <translation>%1 フレームを超えます。手数を減らすか、フレームあたりの手数を増やしてください。</translation>
    </message>
    <message>
        <source>A part is given by two corners of this board, such as A1 and %1.</source>
        <translation>部分は、A1 と %1 のように、この盤の二つの角で指定します。</translation>
    </message>
    <message>
        <source>Cannot tell the format of %1. The name must end in .png, .svg, .pdf or .tex.</source>
        <translation>%1 の形式が分かりません。名前の末尾は .png、.svg、.pdf、.tex のいずれかにしてください。</translation>
    </message>
</context>
<context>
    <name>functions</name>
    <message>
        <source>The value of a position of %1.</source>
        <translation>%1 の局面の値。</translation>
    </message>
    <message>
        <source>The count of a settled ending of %1.</source>
        <translation>%1 の確定した終局の計算値。</translation>
    </message>
    <message>
        <source>The value of an eye in no-pass Go.</source>
        <translation>パスなし碁での眼の値。</translation>
    </message>
    <message>
        <source>How many ups an infinitesimal is worth.</source>
        <translation>無限小がアップいくつ分に当たるか。</translation>
    </message>
    <message>
        <source>The length of the longest run of moves in the canonical form.</source>
        <translation>標準形での最も長い手順の長さ。</translation>
    </message>
    <message>
        <source>The game itself, since every result is in canonical form.</source>
        <translation>ゲームそのもの。結果はすべて標準形だからです。</translation>
    </message>
    <message>
        <source>The game with a tax of t on each move, until it is a number.</source>
        <translation>数になるまで、一手ごとに t の税をかけたゲーム。</translation>
    </message>
    <message>
        <source>The number of distinct games in the canonical form.</source>
        <translation>標準形に現れる異なるゲームの数。</translation>
    </message>
    <message>
        <source>The game cooled by its own temperature.</source>
        <translation>自身の温度で冷却したゲーム。</translation>
    </message>
    <message>
        <source>The game with a bonus of t for each move, except in numbers.</source>
        <translation>数の中を除き、一手ごとに t の報酬を付けたゲーム。</translation>
    </message>
    <message>
        <source>The list of what each move gains for its player.</source>
        <translation>各手が打った側にもたらす利得のリスト。</translation>
    </message>
    <message>
        <source>Whether both players can move whenever one of them can.</source>
        <translation>一方が打てるなら必ず両者が打てるかどうか。</translation>
    </message>
    <message>
        <source>Whether the game has an atomic weight.</source>
        <translation>原子量を持つかどうか。</translation>
    </message>
    <message>
        <source>Whether both stops are 0.</source>
        <translation>ストップ値が両方とも 0 かどうか。</translation>
    </message>
    <message>
        <source>Whether the game is a whole number.</source>
        <translation>整数かどうか。</translation>
    </message>
    <message>
        <source>Whether the game is one of 0, *, *2 and so on.</source>
        <translation>0、*、*2 などのどれかであるかどうか。</translation>
    </message>
    <message>
        <source>Whether the game is a number.</source>
        <translation>数かどうか。</translation>
    </message>
    <message>
        <source>Whether the game is a number plus an infinitesimal.</source>
        <translation>数に無限小を足したものかどうか。</translation>
    </message>
    <message>
        <source>The list of what each of Black&apos;s moves gains.</source>
        <translation>黒の各手の利得のリスト。</translation>
    </message>
    <message>
        <source>The list of Black&apos;s moves in the canonical form.</source>
        <translation>標準形での黒の手のリスト。</translation>
    </message>
    <message>
        <source>The number that best play reaches when Black starts.</source>
        <translation>黒が先に打つとき、最善の進行で到達する数。</translation>
    </message>
    <message>
        <source>What each copy is worth in a sum of many.</source>
        <translation>多数の和の中での、一つあたりの価値。</translation>
    </message>
    <message>
        <source>The negative of Tiny(G).</source>
        <translation>Tiny(G) の符号を反転したもの。</translation>
    </message>
    <message>
        <source>G copies of the positive game U, even if G is no integer.</source>
        <translation>正のゲーム U の G 倍。G は整数でなくてもかまいません。</translation>
    </message>
    <message>
        <source>G : H, in which a move in the canonical form of G wipes out H.</source>
        <translation>G : H。G の標準形で一手打つと H は消えます。</translation>
    </message>
    <message>
        <source>The game with s in place of 1, and a bonus of t for each move outside integers.</source>
        <translation>1 を s に置き換え、整数の外では一手ごとに t の報酬を付けたゲーム。</translation>
    </message>
    <message>
        <source>The nth power of a game {0 | H}. For up, it is also written ^&lt;n&gt;.</source>
        <translation>ゲーム {0 | H} の n 乗。アップでは ^&lt;n&gt; とも書きます。</translation>
    </message>
    <message>
        <source>The sum of the first n powers. For up, it is also written ^[n].</source>
        <translation>n 乗までのべきの和。アップでは ^[n] とも書きます。</translation>
    </message>
    <message>
        <source>The simplest game that differs by only an infinitesimal.</source>
        <translation>差が無限小だけである、最も簡単なゲーム。</translation>
    </message>
    <message>
        <source>The list of what each of White&apos;s moves gains.</source>
        <translation>白の各手の利得のリスト。</translation>
    </message>
    <message>
        <source>The list of White&apos;s moves in the canonical form.</source>
        <translation>標準形での白の手のリスト。</translation>
    </message>
    <message>
        <source>The number that best play reaches when White starts.</source>
        <translation>白が先に打つとき、最善の進行で到達する数。</translation>
    </message>
    <message>
        <source>The number of games in a list.</source>
        <translation>リストにあるゲームの数。</translation>
    </message>
    <message>
        <source>How much a move gains. It is negative for a number.</source>
        <translation>一手で得られる量。数では負になります。</translation>
    </message>
    <message>
        <source>The game {0 || 0 | -G}, which for a positive number G is far below up.</source>
        <translation>ゲーム {0 || 0 | -G}。G が正の数なら、アップよりはるかに小さくなります。</translation>
    </message>
</context>
<context>
    <name>gonnect</name>
    <message>
        <source>%1 has joined two opposite sides.</source>
        <translation>%1が向かい合う二辺をつなぎました。</translation>
    </message>
    <message>
        <source>Gonnect needs a grid of at least 2×2.</source>
        <translation>Gonnect には 2×2 以上の格子が必要です。</translation>
    </message>
    <message>
        <source>Both players have joined two sides, but the game ends with the first.</source>
        <translation>双方が二辺をつないでいますが、対局は先につないだ時点で終わります。</translation>
    </message>
    <message>
        <source>%1 at %2 would take the ko back at once, and bring back the position before the last move.</source>
        <translation>%1の %2 はコウをすぐに取り返し、直前の手の前の局面に戻してしまいます。</translation>
    </message>
</context>
<context>
    <name>gtp</name>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>%1 を起動できません: %2。</translation>
    </message>
    <message>
        <source>%1 refused “%2”, saying “%3”.</source>
        <translation>%1 は「%2」を拒否し、「%3」と答えました。</translation>
    </message>
    <message>
        <source>%1 printed “%2” after “%3”, which is no reply of the Go Text Protocol.</source>
        <translation>%1 は「%3」の後に「%2」と出力しました。これは GTP の応答ではありません。</translation>
    </message>
    <message>
        <source>%1 ended without answering “%2”.</source>
        <translation>%1 は「%2」に答えずに終了しました。</translation>
    </message>
    <message>
        <source>%1 ended without answering “%2”. Its last words were “%3”.</source>
        <translation>%1 は「%2」に答えずに終了しました。最後の出力は「%3」です。</translation>
    </message>
    <message>
        <source>%1 did not answer “%2” within %3 s.</source>
        <translation>%1 は %3 秒以内に「%2」に答えませんでした。</translation>
    </message>
    <message>
        <source>The Go Text Protocol knows only boards of up to 25×25, without holes.</source>
        <translation>GTP が扱えるのは、穴のない 25×25 までの盤だけです。</translation>
    </message>
    <message>
        <source>The Go Text Protocol cannot set up a position of %1.</source>
        <translation>GTP では%1の局面を配置できません。</translation>
    </message>
    <message>
        <source>%1 answered “%2”, which is no move on this board.</source>
        <translation>%1 は「%2」と答えましたが、この盤の手ではありません。</translation>
    </message>
    <message>
        <source>%1 played an illegal move. %2</source>
        <translation>%1 は反則手を打ちました。%2</translation>
    </message>
    <message>
        <source>%1 does not play on %2×%3.</source>
        <translation>%1 は %2×%3 では打てません。</translation>
    </message>
    <message>
        <source>“%1” is no command. Give a program and its arguments, with quotes round any that has a space or a sign of the shell.</source>
        <translation>「%1」はコマンドではありません。プログラムと引数を指定し、空白やシェルの記号を含むものは引用符で囲んでください。</translation>
    </message>
</context>
<context>
    <name>jobs</name>
    <message>
        <source>Internal error: %1</source>
        <translation>内部エラー：%1</translation>
    </message>
</context>
<context>
    <name>lesson</name>
    <message>
        <source>The lesson says %1, but %2 is %3.</source>
        <translation>レッスンには %1 とありますが、%2 は %3 です。</translation>
    </message>
    <message>
        <source>This task has no solution.</source>
        <translation>この課題には解がありません。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目：%2</translation>
    </message>
    <message>
        <source>A place is two numbers up to %1, but found &apos;%2&apos;.</source>
        <translation>位置は %1 以下の二つの数ですが、「%2」がありました。</translation>
    </message>
    <message>
        <source>There is no lesson here. A file starts with @course, @lesson and @page.</source>
        <translation>レッスンがありません。ファイルは @course、@lesson、@page で始めます。</translation>
    </message>
    <message>
        <source>%1 needs something after it.</source>
        <translation>%1 の後に内容が必要です。</translation>
    </message>
    <message>
        <source>This belongs on a page, after @lesson and @page.</source>
        <translation>これはページの中、@lesson と @page の後に書きます。</translation>
    </message>
    <message>
        <source>The page needs a @board before this.</source>
        <translation>この前に @board が必要です。</translation>
    </message>
    <message>
        <source>This release reads lesson files of format %1 only.</source>
        <translation>このバージョンが読めるのは形式 %1 のレッスンファイルだけです。</translation>
    </message>
    <message>
        <source>A file holds one @course.</source>
        <translation>一つのファイルに @course は一つだけです。</translation>
    </message>
    <message>
        <source>@course must come first.</source>
        <translation>@course は最初に書きます。</translation>
    </message>
    <message>
        <source>This lesson has no @page.</source>
        <translation>このレッスンには @page がありません。</translation>
    </message>
    <message>
        <source>A @page belongs to a @lesson.</source>
        <translation>@page は @lesson の中に書きます。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is none of: %2.</source>
        <translation>「%1」は次のどれでもありません：%2。</translation>
    </message>
    <message>
        <source>Only go and no-pass are played on graphs.</source>
        <translation>グラフ上で打てるのは go と no-pass だけです。</translation>
    </message>
    <message>
        <source>An edge joins two different points.</source>
        <translation>辺は異なる二点を結びます。</translation>
    </message>
    <message>
        <source>A page has one board, before its marks, moves and task.</source>
        <translation>盤は各ページに一つで、印、着手、課題より前に書きます。</translation>
    </message>
    <message>
        <source>The graph has %1 points, but the board has %2.</source>
        <translation>グラフは %1 点ですが、盤は %2 点です。</translation>
    </message>
    <message>
        <source>Moves cannot follow a construction or a task.</source>
        <translation>構成法や課題の後に着手は書けません。</translation>
    </message>
    <message>
        <source>A mark needs at least one point.</source>
        <translation>印には少なくとも一つの点が必要です。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be shown in this page&apos;s game.</source>
        <translation>このページのゲームでは「%1」を表示できません。</translation>
    </message>
    <message>
        <source>A page has one task.</source>
        <translation>課題は各ページに一つだけです。</translation>
    </message>
    <message>
        <source>A task is written as in &apos;@task win: Black to play&apos; or &apos;@task answer board: What is it worth?&apos;</source>
        <translation>課題は「@task win: 黒番」や「@task answer board: 値はいくつ？」のように書きます。</translation>
    </message>
    <message>
        <source>This task does not suit the page&apos;s game.</source>
        <translation>この課題はページのゲームに合いません。</translation>
    </message>
    <message>
        <source>The task &apos;next&apos; needs a @construction. Other tasks on the board start from @board and @after alone.</source>
        <translation>課題「next」には @construction が必要です。盤上のほかの課題は @board と @after だけから始めます。</translation>
    </message>
    <message>
        <source>A lesson file may have up to 1 MB.</source>
        <translation>レッスンファイルは 1 MB までです。</translation>
    </message>
    <message>
        <source>Play can cycle there, so it has two bounds and no one value.</source>
        <translation>そこでは手順が循環しうるため、上界と下界があるだけで値は一つに定まりません。</translation>
    </message>
    <message>
        <source>The page has no board.</source>
        <translation>このページには盤がありません。</translation>
    </message>
    <message>
        <source>That board has no count.</source>
        <translation>その盤は計算できません。</translation>
    </message>
    <message>
        <source>A value is wanted, not a comparison.</source>
        <translation>比較ではなく値が必要です。</translation>
    </message>
    <message>
        <source>%1 has no move, and loses.</source>
        <translation>%1は打つ手がなく、負けです。</translation>
    </message>
    <message>
        <source>%1 could only fill one of two last eyes, and resigns.</source>
        <translation>%1は最後の二眼の一つを埋めるしかなく、投了します。</translation>
    </message>
    <message>
        <source>%1 In the end %2</source>
        <translation>%1最後には、%2</translation>
    </message>
    <message>
        <source>That fills one of two last eyes, and gives up the group.</source>
        <translation>それは最後の二眼の一つを埋め、一団を捨てる手です。</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>正解です。%1</translation>
    </message>
    <message>
        <source>Right: that move wins.</source>
        <translation>正解です。その手で勝ちます。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Choose an empty point.</source>
        <translation>空点を選んでください。</translation>
    </message>
    <message>
        <source>No: %1 may play there.</source>
        <translation>違います。%1はそこに打てます。</translation>
    </message>
    <message>
        <source>That is legal, but the construction goes on with %1 at %2.</source>
        <translation>合法ですが、この構成法の続きは%1の %2 です。</translation>
    </message>
    <message>
        <source>Right: that is how it goes on.</source>
        <translation>正解です。そのように続きます。</translation>
    </message>
    <message>
        <source>Right. The next stone is %1&apos;s.</source>
        <translation>正解です。次の石は%1です。</translation>
    </message>
    <message>
        <source>Done: %1 stones, and no position twice.</source>
        <translation>達成です。%1 個の石を打ち、同じ局面は現れませんでした。</translation>
    </message>
    <message>
        <source>Neither colour can play, so the game ends at stone %1.</source>
        <translation>どちらも打てないので、%1 個目の石で終局です。</translation>
    </message>
    <message>
        <source>Stones so far: %1 of %2.</source>
        <translation>ここまでの石：%2 個中 %1 個。</translation>
    </message>
    <message>
        <source>The construction does not have so many stones left.</source>
        <translation>この構成法にはそれほど多くの石が残っていません。</translation>
    </message>
    <message>
        <source>Right: the chain had no other liberty.</source>
        <translation>正解です。その連にはほかに呼吸点がありませんでした。</translation>
    </message>
    <message>
        <source>That captures nothing. Look for a chain with one liberty.</source>
        <translation>それでは何も取れません。呼吸点が一つの連を探してください。</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>正解です：%1。</translation>
    </message>
    <message>
        <source>No: it is more than that.</source>
        <translation>違います。それより大きい値です。</translation>
    </message>
    <message>
        <source>No: it is less than that.</source>
        <translation>違います。それより小さい値です。</translation>
    </message>
    <message>
        <source>No: it is neither more nor less than that, yet not the same.</source>
        <translation>違います。それより大きくも小さくもありませんが、等しくもありません。</translation>
    </message>
    <message>
        <source>No, that is not it.</source>
        <translation>違います。</translation>
    </message>
    <message>
        <source>A claim is written [[what is shown = fact]].</source>
        <translation>主張は [[表示する内容 = 事実]] と書きます。</translation>
    </message>
    <message>
        <source>%1 is not closed by %2 on the same line.</source>
        <translation>%1 が同じ行の %2 で閉じられていません。</translation>
    </message>
    <message>
        <source>A page may have up to %1 moves.</source>
        <translation>着手は各ページ %1 手までです。</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1が %2 に打ちます。</translation>
    </message>
    <message>
        <source>The empty board.</source>
        <translation>空の盤です。</translation>
    </message>
    <message>
        <source>Move %1: %2 plays %3. %4.</source>
        <translation>%1 手目：%2が %3 に打ちます。%4。</translation>
    </message>
    <message>
        <source>Move %1: %2 passes. %3.</source>
        <translation>%1 手目：%2がパスします。%3。</translation>
    </message>
    <message>
        <source>The engine cannot prove who wins here.</source>
        <translation>エンジンはここでの勝者を証明できません。</translation>
    </message>
    <message>
        <source>Expected a whole number from 1 to %1, but found &apos;%2&apos;.</source>
        <translation>1～%1 の整数が必要ですが、「%2」がありました。</translation>
    </message>
    <message>
        <source>The board has no point &apos;%1&apos;.</source>
        <translation>盤に「%1」という点はありません。</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>答えは %1 です。</translation>
    </message>
    <message>
        <source>From here it cannot be done.</source>
        <translation>ここからは達成できません。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>That fact is not for %1.</source>
        <translation>その事実は%1には使えません。</translation>
    </message>
    <message>
        <source>This task needs at least one answer.</source>
        <translation>この課題には答えが少なくとも一つ必要です。</translation>
    </message>
    <message>
        <source>You have won. %1</source>
        <translation>あなたの勝ちです。%1</translation>
    </message>
    <message>
        <source>%1 answers at %2.</source>
        <translation>%1は %2 と応じます。</translation>
    </message>
    <message>
        <source>%1 The game can no longer be won.</source>
        <translation>%1もう勝てません。</translation>
    </message>
    <message>
        <source>%1 You can win by force.</source>
        <translation>%1必ず勝てる手順があります。</translation>
    </message>
    <message>
        <source>%1 By the engine&apos;s estimate, %2 leads by about %3.</source>
        <translation>%1エンジンの推定では、%2が約 %3 リードしています。</translation>
    </message>
    <message>
        <source>Right, says the author.</source>
        <translation>作者の答えでは正解です。</translation>
    </message>
    <message>
        <source>That is not the author&apos;s answer.</source>
        <translation>作者の答えとは違います。</translation>
    </message>
    <message>
        <source>The author&apos;s answer is %1.</source>
        <translation>作者の答えは %1 です。</translation>
    </message>
    <message>
        <source>@game must come before the page&apos;s rules and board.</source>
        <translation>@game はページのルールと盤より前に置いてください。</translation>
    </message>
    <message>
        <source>@rules and @bowls must come before the page&apos;s board.</source>
        <translation>@rules と @bowls はページの盤より前に置いてください。</translation>
    </message>
    <message>
        <source>The stakes of a fight are a black stone and a white one.</source>
        <translation>戦いの対象には黒石と白石を一つずつ指定します。</translation>
    </message>
    <message>
        <source>That fact needs a move.</source>
        <translation>この事実には着手が必要です。</translation>
    </message>
    <message>
        <source>That loses: %1</source>
        <translation>それは負けです。%1</translation>
    </message>
    <message>
        <source>That only draws: play can go on for ever.</source>
        <translation>それでは引き分けです。手順がいつまでも続きます。</translation>
    </message>
    <message>
        <source>Still winning. %1 Your move.</source>
        <translation>まだ勝っています。%1あなたの番です。</translation>
    </message>
    <message>
        <source>The %1 of this construction cannot be counted.</source>
        <translation>この構成法の %1 は数えられません。</translation>
    </message>
    <message>
        <source>On this board %1 takes too long to prepare for a lesson.</source>
        <translation>この盤では %1 の準備に時間がかかりすぎるため、レッスンには使えません。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::AnswerPanel</name>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>The stops are the numbers that best play reaches when Black starts and when White does.</source>
        <translation>ストップ値は、黒先と白先のそれぞれで最善を尽くしたときに到達する数です。</translation>
    </message>
    <message>
        <source>The mean is what the position is worth on average, in moves for Black.</source>
        <translation>平均値は局面の平均的な価値で、黒の手数で表します。</translation>
    </message>
    <message>
        <source>The temperature is how much a move here gains. It is negative for a number, where a move only costs.</source>
        <translation>温度は、ここに一手打つと得られる量です。数では打つと損をするだけなので、負になります。</translation>
    </message>
    <message>
        <source>The value lists Black&apos;s best moves before the bar and White&apos;s after it. A number counts spare moves for Black, and * is one move for either player.</source>
        <translation>値は縦線の前に黒の最善手、後に白の最善手を並べます。数は黒の余り手数を表し、* はどちらも打てる一手です。</translation>
    </message>
    <message>
        <source>Copy the value</source>
        <translation>値をコピー</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Not a legal position</source>
        <translation>合法な局面ではありません</translation>
    </message>
    <message>
        <source>%1 wins moving first</source>
        <translation>%1は先手なら勝ち</translation>
    </message>
    <message>
        <source>%1 loses moving first</source>
        <translation>%1は先手なら負け</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>The winner is not known</source>
        <translation>勝者は不明です</translation>
    </message>
    <message>
        <source>%1 The analysis waits until every chain has one.</source>
        <translation>%1すべての連に呼吸点ができるまで解析を保留します。</translation>
    </message>
    <message>
        <source>%1 The analysis waits until that is put right.</source>
        <translation>%1修正されるまで解析を保留します。</translation>
    </message>
    <message>
        <source>%1 The value is not known.</source>
        <translation>%1値は不明です。</translation>
    </message>
    <message>
        <source>A form of %L1 subgames. The Form tab opens it.</source>
        <translation>%L1 個の部分ゲームからなる式です。「標準形」タブで開けます。</translation>
    </message>
    <message>
        <source>Copies the value as text that the calculator reads. A very long one is copied with a line for each subgame.</source>
        <translation>値を電卓で読めるテキストとしてコピーします。非常に長い値は、部分ゲームごとに一行でコピーします。</translation>
    </message>
    <message>
        <source>stops %1 and %2</source>
        <translation>ストップ値 %1 と %2</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>平均値 %1</translation>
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
        <translation>%1の最善手：%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>A proof is usually in reach once the largest part has %1 playable points or fewer. Here it has %2.</source>
        <translation>最大の独立部分の着手可能点が %1 以下なら、たいてい証明できます。ここでは %2 です。</translation>
    </message>
    <message>
        <source>The value takes far longer than the winner. It is usually in reach once the largest part has %1 playable points or fewer. Here it has %2.</source>
        <translation>値の計算は勝者の判定よりはるかに時間がかかります。最大の独立部分の着手可能点が %1 以下なら、たいてい求まります。ここでは %2 です。</translation>
    </message>
    <message>
        <source>Working out the value.</source>
        <translation>値を計算しています。</translation>
    </message>
    <message>
        <source>The whole form has %L1 subgames.</source>
        <translation>全体の部分ゲームは %L1 個です。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::AtlasPage</name>
    <message>
        <source>Values of the empty strips</source>
        <translation>空の一列盤の値</translation>
    </message>
    <message>
        <source>Empty boards by rows and columns</source>
        <translation>行数と列数ごとの空の盤</translation>
    </message>
    <message>
        <source>value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>with period 3</source>
        <translation>周期 3 なら</translation>
    </message>
    <message>
        <source>value unknown</source>
        <translation>値は不明</translation>
    </message>
    <message>
        <source>Rows down, columns across. Shaded cells were computed by this program.</source>
        <translation>縦が行数、横が列数です。色付きのセルはこのプログラムの計算結果です。</translation>
    </message>
    <message>
        <source>Hatched ones are quoted from Martin Müller&apos;s group at the University of Alberta.</source>
        <translation>斜線のセルはアルバータ大学の Martin Müller のグループからの引用です。</translation>
    </message>
    <message>
        <source>NoGo on empty strips</source>
        <translation>空の一列盤での NoGo</translation>
    </message>
    <message>
        <source>NoGo on empty rectangles</source>
        <translation>空の長方形の盤での NoGo</translation>
    </message>
    <message>
        <source>quoted</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>long form</source>
        <translation>長い式</translation>
    </message>
    <message>
        <source>%1, right</source>
        <translation>%1、一致</translation>
    </message>
    <message>
        <source>%1, wrong</source>
        <translation>%1、不一致</translation>
    </message>
    <message>
        <source>The values seem to repeat in threes, until the strip of %1.</source>
        <translation>値は周期 3 で繰り返すように見えますが、長さ %1 の盤で崩れます。</translation>
    </message>
    <message>
        <source>first wins</source>
        <translation>先手勝ち</translation>
    </message>
    <message>
        <source>second wins</source>
        <translation>後手勝ち</translation>
    </message>
    <message>
        <source>%1: not known</source>
        <translation>%1：不明</translation>
    </message>
    <message>
        <source>It is out of the atlas&apos;s reach, and we know of no published result.</source>
        <translation>図鑑の計算範囲外で、公表された結果も把握していません。</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>値 %1</translation>
    </message>
    <message>
        <source>Left stop %1, temperature %2. Subgames in the canonical form: %L3.</source>
        <translation>左ストップ値 %1、温度 %2。標準形の部分ゲーム数：%L3。</translation>
    </message>
    <message>
        <source>Quoted: this outcome is published, and was not computed for the atlas.</source>
        <translation>引用：この勝敗は公表されたもので、図鑑のために計算したものではありません。</translation>
    </message>
    <message>
        <source>Exact, and computed by this program. A click on the board opens it.</source>
        <translation>このプログラムで計算した厳密な結果です。盤をクリックすると開きます。</translation>
    </message>
    <message>
        <source>On %1x%2 a first move at %3 wins. Proving that took %L4 million nodes.</source>
        <translation>%1x%2 では初手 %3 で勝ちです。その証明には %L4 百万ノードかかりました。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Badge</name>
    <message>
        <source>exact</source>
        <translation>厳密</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>推定</translation>
    </message>
    <message>
        <source>Proved by a complete calculation. Nothing is rounded or guessed.</source>
        <translation>完全な計算で証明済みです。丸めも推測もありません。</translation>
    </message>
    <message>
        <source>Not proved: the true answer may differ.</source>
        <translation>未証明です。真の答えは異なる場合があります。</translation>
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
        <translation>盤 %1 を開く</translation>
    </message>
</context>
<context>
    <name>liberty::ui::BoardCard</name>
    <message>
        <source>Remove</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>盤 %1</translation>
    </message>
    <message>
        <source>Game of board %1</source>
        <translation>盤 %1 のゲーム</translation>
    </message>
    <message>
        <source>Board %1 as text</source>
        <translation>盤 %1 のテキスト</translation>
    </message>
    <message>
        <source>Type a size such as 2x3, or rows such as .X.|O.., and press Enter.</source>
        <translation>2x3 のような大きさ、または .X.|O.. のような行を入力して Enter を押します。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Opens this board in a new tab.</source>
        <translation>この盤を新しいタブで開きます。</translation>
    </message>
    <message>
        <source>%1 (estimate)</source>
        <translation>%1（推定）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>値なし</translation>
    </message>
    <message>
        <source>With Black to move. The value is not known yet.</source>
        <translation>黒番の場合です。値はまだ分かりません。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::BoardOptions</name>
    <message>
        <source>Start at &amp;1</source>
        <translation>1 から始める(&amp;1)</translation>
    </message>
    <message>
        <source>&amp;Beside it: %1</source>
        <translation>横に並べる(&amp;B)：%1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>all, or two corners: A1 E5</source>
        <translation>全体、または二つの角：A1 E5</translation>
    </message>
    <message>
        <source>Last moves to &amp;number</source>
        <translation>番号を付ける直近の手数(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Part of the board</source>
        <translation>盤の一部(&amp;P)</translation>
    </message>
</context>
<context>
    <name>liberty::ui::BoardView</name>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>Cursor left</source>
        <translation>カーソルを左へ</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>カーソルを右へ</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>カーソルを上へ</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>カーソルを下へ</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit the board</source>
        <translation>盤全体を表示(&amp;F)</translation>
    </message>
</context>
<context>
    <name>liberty::ui::CalculatorTab</name>
    <message>
        <source>Expression</source>
        <translation>式</translation>
    </message>
    <message>
        <source>Type an expression and press Enter</source>
        <translation>式を入力して Enter を押してください</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>The word “%1” stands for the value of the position on the left. Try:</source>
        <translation>「%1」という語は左の局面の値を表します。例：</translation>
    </message>
    <message>
        <source>These take a board: %1.</source>
        <translation>次の関数は盤を引数に取ります：%1。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::CandidatesTable</name>
    <message>
        <source>Best moves</source>
        <translation>最善手</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>着手</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>May follow</source>
        <translation>予想手順</translation>
    </message>
    <message>
        <source>draws (proved)</source>
        <translation>引き分け（証明済み）</translation>
    </message>
    <message>
        <source>about %1%</source>
        <translation>約 %1%</translation>
    </message>
    <message>
        <source>wins (proved)</source>
        <translation>勝ち（証明済み）</translation>
    </message>
    <message>
        <source>loses (proved)</source>
        <translation>負け（証明済み）</translation>
    </message>
</context>
<context>
    <name>liberty::ui::CensusBar</name>
    <message>
        <source>&amp;Run the census</source>
        <translation>全数調査を実行(&amp;R)</translation>
    </message>
    <message>
        <source>Export &amp;CSV…</source>
        <translation>CSV にエクスポート(&amp;C)…</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV にエクスポート…</translation>
    </message>
    <message>
        <source>Values every split board of the chosen family.</source>
        <translation>選んだ族の、分割されたすべての盤の値を求めます。</translation>
    </message>
    <message>
        <source>Writes the boards that pass the filters to a file, one on each line.</source>
        <translation>絞り込んだ盤を、一行に一つずつファイルに書き出します。</translation>
    </message>
    <message>
        <source>Writing the file</source>
        <translation>ファイルを書き込み中</translation>
    </message>
    <message>
        <source>Taking the census</source>
        <translation>全数調査中</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns beside the wall, up to</source>
        <translation>壁の横の列数の上限</translation>
    </message>
    <message>
        <source>Thickness, up to</source>
        <translation>厚さの上限</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Stones, up to</source>
        <translation>石数の上限</translation>
    </message>
    <message>
        <source>Enclosing only</source>
        <translation>囲みのみ</translation>
    </message>
    <message>
        <source>Takes only the boards with a region that touches no edge.</source>
        <translation>辺に接しない領域がある盤だけを対象にします。</translation>
    </message>
    <message>
        <source>Boards with two regions or more: %L1</source>
        <translation>領域が二つ以上ある盤：%L1</translation>
    </message>
    <message>
        <source>Boards with two regions or more, so far: %L1</source>
        <translation>領域が二つ以上ある盤（途中）：%L1</translation>
    </message>
    <message>
        <source>Incomplete. Boards with two regions or more that were finished: %L1</source>
        <translation>未完了。計算を終えた、領域が二つ以上ある盤：%L1</translation>
    </message>
    <message>
        <source>Export the census</source>
        <translation>全数調査をエクスポート</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV ファイル (*.csv)</translation>
    </message>
    <message>
        <source>In a game of dominoes, the number of dominoes.</source>
        <translation>ドミノのゲームでは、ドミノの数です。</translation>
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
        <translation>緩い</translation>
    </message>
    <message>
        <source>cancels</source>
        <translation>相殺</translation>
    </message>
    <message>
        <source>matters</source>
        <translation>影響あり</translation>
    </message>
    <message>
        <source>0: they add</source>
        <translation>0：加法的</translation>
    </message>
    <message>
        <source>favours Black</source>
        <translation>黒に有利</translation>
    </message>
    <message>
        <source>favours White</source>
        <translation>白に有利</translation>
    </message>
    <message>
        <source>favours the starter</source>
        <translation>先手に有利</translation>
    </message>
    <message>
        <source>long form</source>
        <translation>長い式</translation>
    </message>
    <message>
        <source>The value less that sum, and who wins it as a game. The regions add if it is 0.</source>
        <translation>値からその和を引いた差と、それをゲームとして打ったときの勝者です。差が 0 なら領域は加法的です。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>A double click or Enter opens the board.</source>
        <translation>ダブルクリックか Enter で盤を開きます。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>The value of the whole board. Values are sorted by their stops.</source>
        <translation>盤全体の値です。値はストップ値の順に並びます。</translation>
    </message>
    <message>
        <source>Bare sum</source>
        <translation>裸の和</translation>
    </message>
    <message>
        <source>The sum of the regions, each cut out as an empty board of its shape.</source>
        <translation>各領域を同じ形の空の盤として切り出したときの和です。</translation>
    </message>
    <message>
        <source>Bare difference</source>
        <translation>裸の差</translation>
    </message>
    <message>
        <source>Walled sum</source>
        <translation>壁付きの和</translation>
    </message>
    <message>
        <source>The sum of the regions, each with the chains that touch it.</source>
        <translation>各領域を、それに接する連とともに切り出したときの和です。</translation>
    </message>
    <message>
        <source>Walled difference</source>
        <translation>壁付きの差</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Whether a chain is shared, and whether that matters.</source>
        <translation>共有された連があるか、またそれが影響するかどうかです。</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>特徴</translation>
    </message>
    <message>
        <source>What can be seen without valuing the board. The Criteria page defines each.</source>
        <translation>値を求めなくても分かる性質です。定義は「判定条件」ページにあります。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::CensusPage</name>
    <message>
        <source>1 domino</source>
        <translation>ドミノ 1 個</translation>
    </message>
    <message>
        <source>%1 dominoes</source>
        <translation>ドミノ %1 個</translation>
    </message>
    <message>
        <source>1 stone</source>
        <translation>石 1 個</translation>
    </message>
    <message>
        <source>%1 stones</source>
        <translation>石 %1 個</translation>
    </message>
    <message>
        <source>a shared chain</source>
        <translation>共有された連あり</translation>
    </message>
    <message>
        <source>a live tie</source>
        <translation>有効な結び付きあり</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>%1でない</translation>
    </message>
    <message>
        <source>Filter by whether the regions add</source>
        <translation>領域が加法的かどうかで絞り込む</translation>
    </message>
    <message>
        <source>adding or not</source>
        <translation>加法性を問わない</translation>
    </message>
    <message>
        <source>walled regions add</source>
        <translation>壁付き領域が加法的</translation>
    </message>
    <message>
        <source>walled regions do not add</source>
        <translation>壁付き領域が非加法的</translation>
    </message>
    <message>
        <source>bare regions add</source>
        <translation>裸の領域が加法的</translation>
    </message>
    <message>
        <source>bare regions do not add</source>
        <translation>裸の領域が非加法的</translation>
    </message>
    <message>
        <source>Filter by verdict</source>
        <translation>判定で絞り込む</translation>
    </message>
    <message>
        <source>any verdict</source>
        <translation>すべての判定</translation>
    </message>
    <message>
        <source>Filter by trait</source>
        <translation>特徴で絞り込む</translation>
    </message>
    <message>
        <source>any traits</source>
        <translation>すべての特徴</translation>
    </message>
    <message>
        <source>Group the totals by</source>
        <translation>集計の分類</translation>
    </message>
    <message>
        <source>stones</source>
        <translation>石数</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Boards of the census</source>
        <translation>全数調査の盤</translation>
    </message>
    <message>
        <source>favours the starter</source>
        <translation>先手に有利</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>この列で並べ替え</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>all</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>There is no such board.</source>
        <translation>該当する盤はありません。</translation>
    </message>
    <message>
        <source>%L1 of %L2. A double click opens a board.</source>
        <translation>%L2 件中 %L1 件。ダブルクリックで盤を開きます。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::CoachPanel</name>
    <message>
        <source>&amp;Take it back</source>
        <translation>待ったをする(&amp;T)</translation>
    </message>
    <message>
        <source>Play &amp;on</source>
        <translation>打ち続ける(&amp;O)</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Play both sides yourself</source>
        <translation>両方を自分で打つ</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>The program plays Black</source>
        <translation>プログラムが黒を持つ</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>The program plays White</source>
        <translation>プログラムが白を持つ</translation>
    </message>
    <message>
        <source>Goes back to before the move that lost. The line stays as a variation.</source>
        <translation>敗着の前に戻ります。手順は変化として残ります。</translation>
    </message>
    <message>
        <source>Has the program move now, even where it would resign.</source>
        <translation>投了する局面でも、プログラムに今すぐ打たせます。</translation>
    </message>
    <message>
        <source>%1&apos;s move at %2 threw the win away.</source>
        <translation>%1の %2 が勝ちを逃しました。</translation>
    </message>
    <message>
        <source>%1 has no legal move, and loses.</source>
        <translation>%1は合法手がなく、負けです。</translation>
    </message>
    <message>
        <source>The program is choosing %1&apos;s move…</source>
        <translation>プログラムが%1の手を選んでいます…</translation>
    </message>
    <message>
        <source>%1 resigns: any move would fill one of two last eyes.</source>
        <translation>%1の投了です。どの手も最後の二眼の一つを埋めてしまいます。</translation>
    </message>
    <message>
        <source>%1 has no safe move, and may resign or fill an eye and play on.</source>
        <translation>%1には安全な手がありません。投了するか、眼を埋めて続けられます。</translation>
    </message>
    <message>
        <source>It is the program&apos;s turn, as %1.</source>
        <translation>プログラム（%1）の番です。</translation>
    </message>
    <message>
        <source>%1 to move wins at %2.</source>
        <translation>%1番は %2 で勝ちます。</translation>
    </message>
    <message>
        <source>%1 to move. By the estimate %2 is best, and %3.</source>
        <translation>%1番です。推定では %2 が最善です（%3）。</translation>
    </message>
    <message>
        <source>%1 to move wins at %2, which %3.</source>
        <translation>%1番は %2 で勝ちます（%3）。</translation>
    </message>
    <message>
        <source>%1 to move cannot win. The best try is %2, which %3.</source>
        <translation>%1番は勝てません。最も粘れるのは %2 です（%3）。</translation>
    </message>
    <message>
        <source>Your move, as %1.</source>
        <translation>あなた（%1）の番です。</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>%1番です。</translation>
    </message>
    <message>
        <source>%1 to move. In trial games %2 looks best.</source>
        <translation>%1の手番です。試行対局では %2 が最善のようです。</translation>
    </message>
    <message>
        <source>Program:</source>
        <translation>プログラム：</translation>
    </message>
    <message>
        <source>both</source>
        <translation>両方</translation>
    </message>
    <message>
        <source>The program plays both sides while you watch</source>
        <translation>プログラムが両方を打つのを観戦する</translation>
    </message>
    <message>
        <source>%1 to move. In trial games the invasion at %2 looks best.</source>
        <translation>%1の手番です。試行対局では %2 の打ち込みが最善のようです。</translation>
    </message>
    <message>
        <source>This wins: %1</source>
        <translation>これで勝ちです。%1</translation>
    </message>
    <message>
        <source>In trial games this looks best: %1</source>
        <translation>試行対局ではこれが最善のようです。%1</translation>
    </message>
    <message>
        <source>%1 has no safe stone to play, but can hand a prisoner back.</source>
        <translation>%1には安全に打てる点がありませんが、アゲハマを返せます。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::CommentBox</name>
    <message>
        <source>Comment</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>No comment on this position. Type one here; Esc goes back to the board.</source>
        <translation>この局面にコメントはありません。ここに入力できます。Esc で盤に戻ります。</translation>
    </message>
    <message>
        <source>%1

(The rest is too long to show. It is kept in the file.)</source>
        <translation>%1

（残りは長すぎて表示できませんが、ファイルには保持されます。）</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ConstructionsPage</name>
    <message>
        <source>Refereeing</source>
        <translation>審判中</translation>
    </message>
    <message>
        <source>Chec&amp;k this game</source>
        <translation>この対局を検証(&amp;K)</translation>
    </message>
    <message>
        <source>A referee that knows only the rules of Go replays the whole game or, if that is too long, a stretch around this move.</source>
        <translation>囲碁のルールだけを知る審判が、対局全体か、長すぎる場合はこの手の前後の区間を再生します。</translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation>局面をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Moves are stones and passes. The two passes that end the game are not counted.</source>
        <translation>手数には着石とパスを含みます。終局の二回のパスは数えません。</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>All constructions</source>
        <translation>すべての構成法</translation>
    </message>
    <message>
        <source>Writing the moves</source>
        <translation>手順を書き込み中</translation>
    </message>
    <message>
        <source>Export a stretch as S&amp;GF…</source>
        <translation>区間を SGF にエクスポート(&amp;G)…</translation>
    </message>
    <message>
        <source>Moves written to %1: %2</source>
        <translation>%1 に書き出した手数：%2</translation>
    </message>
    <message>
        <source>Long game %1×%2</source>
        <translation>長い対局 %1×%2</translation>
    </message>
    <message>
        <source>&amp;Previous stage</source>
        <translation>前の段階(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next stage</source>
        <translation>次の段階(&amp;N)</translation>
    </message>
    <message>
        <source>Previous part of the stage</source>
        <translation>段階内の前の部分</translation>
    </message>
    <message>
        <source>Next part of the stage</source>
        <translation>段階内の次の部分</translation>
    </message>
    <message>
        <source>Preparing the tables</source>
        <translation>表を準備しています</translation>
    </message>
    <message>
        <source>The file&apos;s position is not the one at its move, so it has a tab of its own.</source>
        <translation>ファイルの局面がその手数の局面と異なるため、別のタブで開きました。</translation>
    </message>
    <message>
        <source>Full numbers</source>
        <translation>全桁表示</translation>
    </message>
    <message>
        <source>Writes out all the digits, in place of powers of ten.</source>
        <translation>10 の累乗の代わりに、すべての桁を書き出します。</translation>
    </message>
    <message>
        <source>Pin to compare</source>
        <translation>固定して比較</translation>
    </message>
    <message>
        <source>Pin this moment and go to any other: the board marks the points that prove that the two differ.</source>
        <translation>この時点を固定して別の時点へ移動すると、二つが異なることを証明する点が盤上に示されます。</translation>
    </message>
    <message>
        <source>Swap with the pinned moment</source>
        <translation>固定した時点と入れ替える</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>はしご</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>石数</translation>
    </message>
    <message>
        <source>&lt;h2&gt;Long games&lt;/h2&gt;&lt;p&gt;Captures free points for new stones, so a game of Go can outlast its board by far. Only one rule ends it: no stone may bring back an earlier position. Each &lt;b&gt;construction&lt;/b&gt; is a legal game in which both players do their best to go on. A player passes while the other adds stones.&lt;/p&gt;&lt;p&gt;Every position is computed from its move number, so any jump is instant. Type a number such as 10^48 into the move field, or drag along the timeline. There the wheel zooms (with Ctrl, a hundredfold), the right button pans, and a double click zooms to a stage. Hatched rows hold stages that are too narrow to draw.&lt;/p&gt;&lt;p&gt;In &lt;b&gt;Halves&lt;/b&gt; and &lt;b&gt;Quarters&lt;/b&gt; a move is given by its lap and its number in that lap. To test that no position comes twice, press &lt;b&gt;Pin to compare&lt;/b&gt; and go anywhere else. The &lt;b&gt;Ladder&lt;/b&gt; opens each construction on its full board.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Check this game&lt;/b&gt; has a referee replay the moves under positional superko, without suicide. It says whether it checked the whole game or a stretch of it.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;長手数の対局&lt;/h2&gt;&lt;p&gt;石を取ると新しく打てる点が空くので、囲碁の一局は盤の点数よりはるかに長く続きえます。それを終わらせるルールはただ一つ、以前の局面を再現する石は打てないことです。各&lt;b&gt;構成法&lt;/b&gt;は、両者ができるだけ長く続けようとする合法な一局です。一方が石を足す間、他方はパスします。&lt;/p&gt;&lt;p&gt;どの局面も手数から直接計算するので、どこへでも即座に移動できます。手数の欄に 10^48 のような数を入力するか、タイムラインをドラッグしてください。タイムラインでは、ホイールで拡大縮小（Ctrl で百倍）、右ボタンで移動、ダブルクリックで段階に拡大します。斜線の行には、狭すぎて描けない段階があります。&lt;/p&gt;&lt;p&gt;&lt;b&gt;半分ずつ&lt;/b&gt;と&lt;b&gt;四分の一ずつ&lt;/b&gt;では、手を周とその周の中の手数で指定します。同じ局面が現れないことを確かめるには、&lt;b&gt;固定して比較&lt;/b&gt;を押して別の場所へ移動してください。&lt;b&gt;はしご&lt;/b&gt;からは、各構成法を最大の盤で開けます。&lt;/p&gt;&lt;p&gt;&lt;b&gt;この対局を検証&lt;/b&gt;では、審判が局面スーパーコウ、自殺手禁止のルールで手順を再生し、全体を検証したか一部の区間かを示します。&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Contents</name>
    <message>
        <source>Courses and lessons</source>
        <translation>コースとレッスン</translation>
    </message>
    <message>
        <source>Pages done: %1 of %2</source>
        <translation>完了したページ：%2 ページ中 %1</translation>
    </message>
</context>
<context>
    <name>liberty::ui::CouplingDemo</name>
    <message>
        <source>There is no such line: moves in one region alone never change what is legal in another.</source>
        <translation>そのような手順はありません。一つの領域だけで打っても、別の領域の合法手は変わりません。</translation>
    </message>
    <message>
        <source>Play in one region has taken away a move in another.</source>
        <translation>ある領域での着手が、別の領域の手を奪いました。</translation>
    </message>
    <message>
        <source>The line is now a variation. The Left key steps back through it.</source>
        <translation>この手順は変化として残りました。左キーで一手ずつ戻れます。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::CriteriaPage</name>
    <message>
        <source>Kind of regions</source>
        <translation>領域の種類</translation>
    </message>
    <message>
        <source>walled regions</source>
        <translation>壁付き領域</translation>
    </message>
    <message>
        <source>bare regions</source>
        <translation>裸の領域</translation>
    </message>
    <message>
        <source>What tells that they add? Each picture is the smallest counterexample; a click opens it.</source>
        <translation>加法的かどうかは何で分かるでしょうか。各図は最小の反例で、クリックすると開きます。</translation>
    </message>
    <message>
        <source>no counterexample</source>
        <translation>反例なし</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Untested</source>
        <translation>未検証</translation>
    </message>
    <message>
        <source>In this family, yes</source>
        <translation>この族では成立</translation>
    </message>
    <message>
        <source>So far, yes</source>
        <translation>今のところ成立</translation>
    </message>
    <message>
        <source>Enough?</source>
        <translation>十分か？</translation>
    </message>
    <message>
        <source>%L1 of %L2 that meet it add</source>
        <translation>条件を満たす %L2 件中 %L1 件が加法的</translation>
    </message>
    <message>
        <source>Needed?</source>
        <translation>必要か？</translation>
    </message>
    <message>
        <source>%L1 of %L2 that add meet it</source>
        <translation>加法的な %L2 件中 %L1 件が条件を満たす</translation>
    </message>
</context>
<context>
    <name>liberty::ui::DifferenceList</name>
    <message>
        <source>Why scores differ</source>
        <translation>差の理由</translation>
    </message>
    <message>
        <source>This would give the values away.</source>
        <translation>ここを見ると値が分かってしまいます。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Document</name>
    <message>
        <source>move at %1</source>
        <translation>%1 への着手</translation>
    </message>
    <message>
        <source>edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>change of turn</source>
        <translation>手番の変更</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>change of game</source>
        <translation>ゲームの変更</translation>
    </message>
    <message>
        <source>new game</source>
        <translation>新しい対局</translation>
    </message>
    <message>
        <source>mark</source>
        <translation>印</translation>
    </message>
    <message>
        <source>change of rules</source>
        <translation>ルールの変更</translation>
    </message>
</context>
<context>
    <name>liberty::ui::EditBar</name>
    <message>
        <source>&amp;Edit or play</source>
        <translation>編集と着手の切り替え(&amp;E)</translation>
    </message>
    <message>
        <source>Change the player to move</source>
        <translation>手番を変える</translation>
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
        <translation>着手</translation>
    </message>
    <message>
        <source>Play moves in turn, by the rules.</source>
        <translation>ルールに従って交互に打ちます。</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>The left button puts Black and the right button White. A click on a stone removes it; dragging paints.</source>
        <translation>左ボタンで黒、右ボタンで白を置きます。石をクリックすると取り除き、ドラッグで続けて置けます。</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>The left button puts White and the right button Black. A click on a stone removes it; dragging paints.</source>
        <translation>左ボタンで白、右ボタンで黒を置きます。石をクリックすると取り除き、ドラッグで続けて置けます。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Make points empty.</source>
        <translation>点を空にします。</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>穴</translation>
    </message>
    <message>
        <source>Cut points out of the board, or put them back.</source>
        <translation>盤から点を切り取るか、元に戻します。</translation>
    </message>
    <message>
        <source>Click to give the turn to the other player.</source>
        <translation>クリックすると手番を相手に渡します。</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>%1: up to %2, or %3 on a strip. Resizing keeps the stones.</source>
        <translation>%1：%2 まで、一列盤は %3 まで。大きさを変えても石は残ります。</translation>
    </message>
    <message>
        <source>This point is off the board. The Hole tool puts it back.</source>
        <translation>この点は盤外です。「穴」ツールで元に戻せます。</translation>
    </message>
    <message>
        <source>resizing</source>
        <translation>大きさの変更</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>黒番</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>白番</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>印</translation>
    </message>
    <message>
        <source>Mark a point with a triangle. Further clicks give a square, a circle, a cross and nothing.</source>
        <translation>点に三角の印を付けます。続けてクリックすると、四角、丸、バツ、なしの順に変わります。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Label a point with the next letter, or remove its label. The right button asks for any text.</source>
        <translation>点に次の文字を付けるか、ラベルを消します。右ボタンで任意の文字列を入力できます。</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>死に石</translation>
    </message>
    <message>
        <source>Click a chain to mark it dead, or alive again. The count follows.</source>
        <translation>連をクリックすると、死に、または生きに切り替わります。計算もそれに従います。</translation>
    </message>
    <message>
        <source>Click a stone to mark its chain dead or alive.</source>
        <translation>石をクリックして、その連の生死を指定してください。</translation>
    </message>
    <message>
        <source>The label at %1, of which eight characters are shown</source>
        <translation>%1 のラベル（8 文字まで表示）</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Set up red stones, or remove them.</source>
        <translation>赤石を置いたり取り除いたりします。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::EndingPage</name>
    <message>
        <source>Valuing the eyes</source>
        <translation>眼の値を計算中</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>探索中</translation>
    </message>
    <message>
        <source>A short search proved nothing.</source>
        <translation>短い探索では何も証明できませんでした。</translation>
    </message>
    <message>
        <source>The board is too large to search.</source>
        <translation>盤が大きすぎて探索できません。</translation>
    </message>
    <message>
        <source>The analysis is complete.</source>
        <translation>解析が完了しました。</translation>
    </message>
    <message>
        <source>Hide the &amp;values, or show the next</source>
        <translation>値を隠す、または次の値を表示(&amp;V)</translation>
    </message>
    <message>
        <source>Show &amp;all values</source>
        <translation>すべての値を表示(&amp;A)</translation>
    </message>
    <message>
        <source>Make a wor&amp;ksheet…</source>
        <translation>練習プリントを作成(&amp;K)…</translation>
    </message>
    <message>
        <source>marking stones alive</source>
        <translation>生き石の指定</translation>
    </message>
    <message>
        <source>marking stones dead</source>
        <translation>死に石の指定</translation>
    </message>
    <message>
        <source>&lt;h2&gt;No-pass Go&lt;/h2&gt;&lt;p&gt;Stones are captured as in Go. Suicide is forbidden, and so is repeating any earlier position. Nobody may pass, and whoever cannot move loses.&lt;/p&gt;&lt;p&gt;So an &lt;b&gt;eye&lt;/b&gt; is a store of moves. One point is worth 1. Two points are worth only 3/2, because the opponent can spend a move there too. Each group must keep two eyes, and pays a &lt;b&gt;tax&lt;/b&gt; of 2. The ledger adds this up; point at a line to see its eye.&lt;/p&gt;&lt;p&gt;On a finished game of Go, trial games judge which stones are &lt;b&gt;dead&lt;/b&gt;; the Dead tool overrules them. A large territory gets an estimate with a margin. The second tab says why the count differs from the usual scores.&lt;/p&gt;&lt;p&gt;The count is &lt;b&gt;exact&lt;/b&gt; only on a settled board, where every chain has two eyes whose points all touch it. Even then it assumes that a player with no safe move, who would have to fill one of two last eyes, resigns. On any other board, and on one with holes, it is an &lt;b&gt;estimate&lt;/b&gt;, and a search tries to prove the true winner.&lt;/p&gt;&lt;p&gt;Choose a colour for the program to play against it, or both to watch. It says when a move threw a proved win away, and takes that move back on request. Where it resigns, Play on continues to the last legal move.&lt;/p&gt;&lt;p&gt;For a class, F11 enlarges the ledger. V hides the values, and then shows them one at a time.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;パスなし碁&lt;/h2&gt;&lt;p&gt;石は囲碁と同じように取られます。自殺手と、以前の局面の繰り返しは禁止です。パスはできず、打てなくなった側が負けます。&lt;/p&gt;&lt;p&gt;そのため&lt;b&gt;眼&lt;/b&gt;は手数の蓄えになります。一目の眼の値は 1 です。二目の眼は、相手もそこで一手使えるので 3/2 にしかなりません。どの一団も二眼を残す必要があり、2 の&lt;b&gt;切り賃&lt;/b&gt;を払います。収支表はこれを合計します。行にポインターを合わせると、その眼が分かります。&lt;/p&gt;&lt;p&gt;終局した囲碁では、どれが&lt;b&gt;死に石&lt;/b&gt;かを試行対局で判断します。「死に石」ツールで訂正できます。大きな地には誤差付きの推定値が付きます。二つ目のタブは、計算が通常の得点と異なる理由を示します。&lt;/p&gt;&lt;p&gt;計算が&lt;b&gt;厳密&lt;/b&gt;なのは、すべての連が二眼を持ち、眼のどの点もその連に接している、確定した盤だけです。その場合も、安全な手がなく最後の二眼の一つを埋めるしかない側は投了すると仮定します。それ以外の盤や穴のある盤では&lt;b&gt;推定&lt;/b&gt;となり、探索で真の勝者の証明を試みます。&lt;/p&gt;&lt;p&gt;プログラムの色を選ぶと対局でき、両方を選ぶと観戦できます。証明済みの勝ちを逃した手は指摘され、待ったもできます。プログラムが投了しても、「打ち続ける」で最後の合法手まで進められます。&lt;/p&gt;&lt;p&gt;授業では F11 で収支表を拡大できます。V で値を隠し、その後一つずつ表示します。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Large eyes are estimated.</source>
        <translation>大きな眼は推定値です。</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Its relatives&lt;/h3&gt;&lt;p&gt;&lt;b&gt;Suicide&lt;/b&gt; and &lt;b&gt;prisoner return&lt;/b&gt; are boxes under the name of the game. X hands a prisoner back.&lt;/p&gt;&lt;p&gt;In &lt;b&gt;Gonnect&lt;/b&gt; a chain that joins two opposite sides wins. In &lt;b&gt;Redstone&lt;/b&gt; captures are made with red stones, and whoever loses their last stone loses. The right button plays a red stone. Choose either from the list of games, or from Examples.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;仲間のゲーム&lt;/h3&gt;&lt;p&gt;&lt;b&gt;自殺手&lt;/b&gt;と&lt;b&gt;アゲハマ返し&lt;/b&gt;は、ゲーム名の下のチェックボックスです。X でアゲハマを返します。&lt;/p&gt;&lt;p&gt;&lt;b&gt;Gonnect&lt;/b&gt; では向かい合う二辺をつないだ連が勝ちです。&lt;b&gt;Redstone&lt;/b&gt; では赤石で石を取り、最後の石を失った側が負けです。右ボタンで赤石を打ちます。どちらもゲームの一覧か「例」から選べます。&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Exhibition</name>
    <message>
        <source>Valuing the shapes</source>
        <translation>眼形の値を計算中</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ExportActions</name>
    <message>
        <source>Export a &amp;figure…</source>
        <translation>図をエクスポート(&amp;F)…</translation>
    </message>
    <message>
        <source>Export fra&amp;mes…</source>
        <translation>フレームをエクスポート(&amp;M)…</translation>
    </message>
    <message>
        <source>Copy the board as a p&amp;icture</source>
        <translation>盤を画像としてコピー(&amp;I)</translation>
    </message>
    <message>
        <source>Copy the board as a dia&amp;gram</source>
        <translation>盤をテキスト図としてコピー(&amp;G)</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>画像をクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>The diagram is on the clipboard.</source>
        <translation>図をクリップボードにコピーしました。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ExportDialog</name>
    <message>
        <source>S&amp;tyle</source>
        <translation>スタイル(&amp;T)</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>カラー</translation>
    </message>
    <message>
        <source>Black and white, for print</source>
        <translation>白黒（印刷用）</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>形式(&amp;F)</translation>
    </message>
    <message>
        <source>PNG, a picture</source>
        <translation>PNG（画像）</translation>
    </message>
    <message>
        <source>SVG, for the web and for editing</source>
        <translation>SVG（ウェブや編集用）</translation>
    </message>
    <message>
        <source>PDF, for LaTeX</source>
        <translation>PDF（LaTeX 用）</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>TikZ, as LaTeX source</source>
        <translation>TikZ（LaTeX のソース）</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ExpressionEdit</name>
    <message>
        <source>Completions</source>
        <translation>補完候補</translation>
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
        <translation>図をエクスポート</translation>
    </message>
    <message>
        <source>Fi&amp;gure</source>
        <translation>図(&amp;G)</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>コピー(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>%L1 × %L2 cm</source>
        <translation>%L1 × %L2 cm</translation>
    </message>
    <message>
        <source>Save the figure</source>
        <translation>図を保存</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>図版をクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>Exported as %1.</source>
        <translation>%1 としてエクスポートしました。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::FormTab</name>
    <message>
        <source>The canonical form comes with the value.</source>
        <translation>標準形は値とともに表示されます。</translation>
    </message>
    <message>
        <source>This position: %1</source>
        <translation>この局面：%1</translation>
    </message>
    <message>
        <source>The canonical form is the simplest game of this value: only the moves that matter are left. Distinct subgames: %L1.</source>
        <translation>標準形はこの値を持つ最も単純なゲームで、意味のある手だけが残っています。異なる部分ゲームの数：%L1。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::FormTree</name>
    <message>
        <source>Canonical form</source>
        <translation>標準形</translation>
    </message>
    <message>
        <source>Black to %1</source>
        <translation>黒は %1 へ</translation>
    </message>
    <message>
        <source>White to %1</source>
        <translation>白は %1 へ</translation>
    </message>
</context>
<context>
    <name>liberty::ui::FramesDialog</name>
    <message>
        <source>Export frames</source>
        <translation>フレームをエクスポート</translation>
    </message>
    <message>
        <source>F&amp;rom move</source>
        <translation>開始の手数(&amp;R)</translation>
    </message>
    <message>
        <source>To &amp;move</source>
        <translation>終了の手数(&amp;M)</translation>
    </message>
    <message>
        <source>Moves &amp;per frame</source>
        <translation>フレームあたりの手数(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Writing the frames</source>
        <translation>フレームを書き込み中</translation>
    </message>
    <message>
        <source>A number of any length, or a power such as 10^48.</source>
        <translation>任意の桁数の数か、10^48 のような累乗です。</translation>
    </message>
    <message>
        <source>Frames: %L1. The picture shows the last.</source>
        <translation>フレーム数：%L1。図は最後のフレームです。</translation>
    </message>
    <message>
        <source>Where the folder of frames goes</source>
        <translation>フレームのフォルダーを置く場所</translation>
    </message>
    <message>
        <source>Frames written: %L1, in %2</source>
        <translation>%L1 フレームを %2 に書き出しました</translation>
    </message>
    <message>
        <source>Stopped. Frames written: %L1, in %2</source>
        <translation>停止しました。%L1 フレームを %2 に書き出しました</translation>
    </message>
</context>
<context>
    <name>liberty::ui::GalleryPage</name>
    <message>
        <source>&amp;Previous shape</source>
        <translation>前の眼形(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next shape</source>
        <translation>次の眼形(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Copy the shape</source>
        <translation>眼形をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>In the centre</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>On a side</source>
        <translation>辺</translation>
    </message>
    <message>
        <source>In a corner</source>
        <translation>隅</translation>
    </message>
    <message>
        <source>The edge of the board is no wall, so an eye&apos;s place can change its value.</source>
        <translation>盤端は壁ではないので、眼の場所によって値が変わることがあります。</translation>
    </message>
    <message>
        <source>Black starts at</source>
        <translation>黒の初手</translation>
    </message>
    <message>
        <source>The owner&apos;s best moves, and how each changes the owner&apos;s store.</source>
        <translation>持ち主の最善手と、それぞれで蓄えがどう変わるかです。</translation>
    </message>
    <message>
        <source>White starts at</source>
        <translation>白の初手</translation>
    </message>
    <message>
        <source>The invader&apos;s best moves, from the invader&apos;s side.</source>
        <translation>打ち込む側の最善手を、その側から見たものです。</translation>
    </message>
    <message>
        <source>The value if a chain of two or more stones may take its own last liberty.</source>
        <translation>二子以上の連が自分の最後の呼吸点を埋めてよい場合の値です。</translation>
    </message>
    <message>
        <source>The value if a prisoner may be handed back in place of a move.</source>
        <translation>着手の代わりにアゲハマを一つ返してよい場合の値です。</translation>
    </message>
    <message>
        <source>%1 shapes of up to %2 points</source>
        <translation>%2 目までの眼形 %1 種</translation>
    </message>
    <message>
        <source>%1, which %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source> or </source>
        <translation> または </translation>
    </message>
    <message>
        <source>no legal move</source>
        <translation>合法手なし</translation>
    </message>
    <message>
        <source>Worth %1</source>
        <translation>値は %1</translation>
    </message>
    <message>
        <source>No one value: play can cycle</source>
        <translation>値は一つに定まりません（循環あり）</translation>
    </message>
    <message>
        <source>Lower bound, left graph: %1
Upper bound, right graph: %2</source>
        <translation>下界（左の図）：%1
上界（右の図）：%2</translation>
    </message>
    <message>
        <source>Gallery of eyes</source>
        <translation>眼形ギャラリー</translation>
    </message>
    <message>
        <source>Thermograph</source>
        <translation>サーモグラフ</translation>
    </message>
    <message>
        <source>Thermograph of the lower bound</source>
        <translation>下界のサーモグラフ</translation>
    </message>
    <message>
        <source>Thermograph of the upper bound</source>
        <translation>上界のサーモグラフ</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>The value without suicide or prisoner return.</source>
        <translation>自殺手もアゲハマ返しもない場合の値です。</translation>
    </message>
    <message>
        <source>Suicide</source>
        <translation>自殺手</translation>
    </message>
    <message>
        <source>Prisoner return</source>
        <translation>アゲハマ返し</translation>
    </message>
    <message>
        <source>&lt;h2&gt;The gallery of eyes&lt;/h2&gt;&lt;p&gt;Every eye of up to six points, with what it is worth to Black, its owner, in no-pass Go. The wall is taken to be safe. The values are computed when the gallery opens.&lt;/p&gt;&lt;p&gt;{3 | 2} is an eye that Black can move to 3, and White to 2. ↑ is a little more than nothing, ↓ a little less, and * is one move for either player.&lt;/p&gt;&lt;p&gt;Where a point is not next to the wall, White can capture too, and play may go round in a cycle. The &lt;b&gt;lower bound&lt;/b&gt; counts endless play as a loss for Black, and the &lt;b&gt;upper bound&lt;/b&gt; as a win. Mostly they agree.&lt;/p&gt;&lt;p&gt;Under each shape stand its values by the plain rules, with suicide, and with prisoner return.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;眼形ギャラリー&lt;/h2&gt;&lt;p&gt;六目までのすべての眼と、パスなし碁で持ち主の黒にとっての値です。壁は安全とみなします。値はギャラリーを開いたときに計算されます。&lt;/p&gt;&lt;p&gt;{3 | 2} は、黒が 3 に、白が 2 にできる眼です。↑ はゼロよりわずかに大きく、↓ はわずかに小さく、* はどちらも打てる一手です。&lt;/p&gt;&lt;p&gt;壁に接しない点があると白も石を取れるので、手順が循環することがあります。&lt;b&gt;下界&lt;/b&gt;は終わらない手順を黒の負け、&lt;b&gt;上界&lt;/b&gt;は黒の勝ちとして数えます。たいていは一致します。&lt;/p&gt;&lt;p&gt;各形の下に、通常のルール、自殺手あり、アゲハマ返しありの値を示します。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>(not exact)</source>
        <translation>（厳密でない）</translation>
    </message>
</context>
<context>
    <name>liberty::ui::GameGraphView</name>
    <message>
        <source>Game graph</source>
        <translation>ゲームグラフ</translation>
    </message>
    <message>
        <source>the game so far</source>
        <translation>ここまでの手順</translation>
    </message>
    <message>
        <source>Each arrow is one stone. Faint lines are all the other stones, and faint positions are unused.</source>
        <translation>矢印一本が石一つです。薄い線はそれ以外の着石、薄い局面は未使用の局面です。</translation>
    </message>
    <message>
        <source>on the board</source>
        <translation>盤上の局面</translation>
    </message>
    <message>
        <source>The position after the move on show.</source>
        <translation>表示中の手の後の局面です。</translation>
    </message>
    <message>
        <source>can come next</source>
        <translation>次に進める局面</translation>
    </message>
    <message>
        <source>One stone leads there, perhaps after a pass. Click it to play.</source>
        <translation>石一つで（パスを挟むこともあります）到達できます。クリックすると打ちます。</translation>
    </message>
    <message>
        <source>Positions used: %1 of %2. Positions that can come next: %3.</source>
        <translation>使用した局面：%2 中 %1。次に進める局面：%3。</translation>
    </message>
    <message>
        <source>Click to play %1.</source>
        <translation>クリックすると %1 に打ちます。</translation>
    </message>
    <message>
        <source>Click to pass, and then play %1.</source>
        <translation>クリックするとパスしてから %1 に打ちます。</translation>
    </message>
    <message>
        <source>The position after move %1. Click to go back to it.</source>
        <translation>%1 手目の後の局面です。クリックするとここに戻ります。</translation>
    </message>
    <message>
        <source>Not used yet.</source>
        <translation>未使用です。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::GameInfoPanel</name>
    <message>
        <source>Game %1 of %2</source>
        <translation>%2 局中 %1 局目</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>結果 %1</translation>
    </message>
    <message>
        <source>Komi %1</source>
        <translation>コミ %1</translation>
    </message>
    <message>
        <source>Handicap %1</source>
        <translation>置き石 %1</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>ルール：%1</translation>
    </message>
</context>
<context>
    <name>liberty::ui::GamePane</name>
    <message>
        <source>&amp;Examples</source>
        <translation>例(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation>局面をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Ro&amp;tate clockwise</source>
        <translation>時計回りに回転(&amp;T)</translation>
    </message>
    <message>
        <source>rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>&amp;Mirror left and right</source>
        <translation>左右を反転(&amp;M)</translation>
    </message>
    <message>
        <source>mirroring</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Mirror top and &amp;bottom</source>
        <translation>上下を反転(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Swap colours</source>
        <translation>黒白を入れ替え(&amp;S)</translation>
    </message>
    <message>
        <source>swap of colours</source>
        <translation>黒白の入れ替え</translation>
    </message>
    <message>
        <source>Write a c&amp;omment</source>
        <translation>コメントを書く(&amp;O)</translation>
    </message>
    <message>
        <source>%1 has no move left, and loses.</source>
        <translation>%1はもう打つ手がなく、負けです。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::GamePicker</name>
    <message>
        <source>Construction</source>
        <translation>構成法</translation>
    </message>
    <message>
        <source>A construction is a rule that spells out one very long game of Go.</source>
        <translation>構成法は、非常に長い囲碁の一局を定める規則です。</translation>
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
        <translation>解析の保存</translation>
    </message>
    <message>
        <source>removing the analysis</source>
        <translation>解析の削除</translation>
    </message>
</context>
<context>
    <name>liberty::ui::GameTreeView</name>
    <message>
        <source>Game tree</source>
        <translation>棋譜ツリー</translation>
    </message>
    <message>
        <source>The game tree. Stones are moves, rings are passes and squares are edits of the board. A dot marks a comment, and a triangle an illegal move.</source>
        <translation>棋譜ツリーです。石は着手、輪はパス、四角は盤の編集です。点はコメント、三角は反則手を表します。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::GrowthPlot</name>
    <message>
        <source>Close-up of the shorter games</source>
        <translation>短い対局を拡大</translation>
    </message>
    <message>
        <source>Lengths of all constructions</source>
        <translation>すべての構成法の長さ</translation>
    </message>
    <message>
        <source>Lengths on square boards, and on one row for Algorithm 1 and the counter. No position may repeat and each stone needs at most one pass, so a game has fewer than twice as many moves as there are legal positions, L, of which there are fewer than 3^N. L is estimated by the formula of Tromp and Farnebäck. The longest professional game, as quoted on Sensei&apos;s Library, is Yamabe Toshiro against Hoshino Toshi, 1950.</source>
        <translation>正方形の盤での長さです（アルゴリズム 1 とカウンターは一列盤）。局面は繰り返せず、石一つに必要なパスは高々一回なので、一局の手数は合法局面数 L の二倍未満で、L は 3^N 未満です。L は Tromp と Farnebäck の式による推定です。Sensei&apos;s Library によれば、プロの最長手数は 1950 年の山部俊郎対星野紀です。</translation>
    </message>
    <message>
        <source>Bound 2·3^N</source>
        <translation>上界 2·3^N</translation>
    </message>
    <message>
        <source>Bound 2L (estimate)</source>
        <translation>上界 2L（推定）</translation>
    </message>
    <message>
        <source>Pro record, %1 moves</source>
        <translation>プロの記録、%1 手</translation>
    </message>
    <message>
        <source>points on the board, N</source>
        <translation>盤の点数 N</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>この対局</translation>
    </message>
    <message>
        <source>%1 (at least)</source>
        <translation>%1（下界）</translation>
    </message>
</context>
<context>
    <name>liberty::ui::HandGame</name>
    <message>
        <source>change of game</source>
        <translation>ゲームの変更</translation>
    </message>
    <message>
        <source>move</source>
        <translation>着手</translation>
    </message>
</context>
<context>
    <name>liberty::ui::HelpDialog</name>
    <message>
        <source>Ctrl+arrows</source>
        <translation>Ctrl+矢印キー</translation>
    </message>
    <message>
        <source>Move the board&apos;s cursor</source>
        <translation>盤のカーソルを動かす</translation>
    </message>
    <message>
        <source>Enter; Shift+Enter</source>
        <translation>Enter、Shift+Enter</translation>
    </message>
    <message>
        <source>Click at the cursor, with the left or the right button</source>
        <translation>カーソル位置を左または右ボタンでクリック</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>The manual has more.</source>
        <translation>詳しくはマニュアル（英語）をご覧ください。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Guide and keys</source>
        <translation>ガイドとキー</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>マニュアルを検索</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Goes back to where you followed a link.</source>
        <translation>リンクをたどる前の場所に戻ります。</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>マニュアルは英語です。</translation>
    </message>
    <message>
        <source>Go back to the board, if no work is running</source>
        <translation>処理中でなければ、盤に戻る</translation>
    </message>
</context>
<context>
    <name>liberty::ui::JobStatus</name>
    <message>
        <source>&amp;Stop the work</source>
        <translation>処理を停止(&amp;S)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続行</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Stops the work and keeps what is known so far (Esc).</source>
        <translation>処理を停止し、ここまでの結果を残します（Esc）。</translation>
    </message>
    <message>
        <source>Takes the work up again, with no time limit.</source>
        <translation>時間制限なしで処理を再開します。</translation>
    </message>
    <message>
        <source>%L1 M</source>
        <translation>%L1 M</translation>
    </message>
    <message>
        <source>%1 positions</source>
        <translation>%1 局面</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 手</translation>
    </message>
    <message>
        <source>%1 playouts</source>
        <translation>%1 プレイアウト</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 ステップ</translation>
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
        <translation>、</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Ladder</name>
    <message>
        <source>%1, 1×%2</source>
        <translation>%1、1×%2</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>%1 超</translation>
    </message>
    <message>
        <source>Ladder of long games</source>
        <translation>長手数の対局のはしご</translation>
    </message>
    <message>
        <source>Each bar is as long as its number has digits. No game can have more stones than there are legal positions, which John Tromp counted. Click a construction to open its game.</source>
        <translation>棒の長さは数の桁数を表します。どの対局の石の数も、John Tromp が数えた合法局面の数を超えません。構成法をクリックすると、その対局が開きます。</translation>
    </message>
    <message>
        <source>No game is longer</source>
        <translation>すべての対局の上界</translation>
    </message>
    <message>
        <source>Longest professional game</source>
        <translation>プロの最長対局</translation>
    </message>
    <message>
        <source>stones played on 19×19</source>
        <translation>19×19 で打たれる石の数</translation>
    </message>
</context>
<context>
    <name>liberty::ui::LapField</name>
    <message>
        <source>Lap</source>
        <translation>周</translation>
    </message>
    <message>
        <source>Laps differ in length, so a move is counted within its lap. Type the number of a lap, or a power such as 10^70, and press Enter.</source>
        <translation>周の長さは一定でないため、手数は周ごとに数えます。周の番号か 10^70 のような累乗を入力し、Enter を押してください。</translation>
    </message>
    <message>
        <source>in lap</source>
        <translation>周</translation>
    </message>
    <message>
        <source>There is no such lap. Type a number from 0 to %1.</source>
        <translation>その周はありません。0 から %1 までの数を入力してください。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::LedgerPanel</name>
    <message>
        <source>Ledger</source>
        <translation>収支表</translation>
    </message>
    <message>
        <source>Black less White</source>
        <translation>黒 − 白</translation>
    </message>
    <message>
        <source>Above 0 Black wins, and below 0 White. At 0 whoever moves loses. A count that is none of these, such as *, is a win for whoever moves.</source>
        <translation>0 より大きければ黒、小さければ白の勝ちです。0 なら手番側の負けです。* のようにどれでもない場合は手番側の勝ちです。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Not a legal position</source>
        <translation>合法な局面ではありません</translation>
    </message>
    <message>
        <source>%1 has won</source>
        <translation>%1の勝ちです</translation>
    </message>
    <message>
        <source>%1, to move, wins</source>
        <translation>%1番で勝ち</translation>
    </message>
    <message>
        <source>%1, to move, loses</source>
        <translation>%1番で負け</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>The winner is not known</source>
        <translation>勝者は不明です</translation>
    </message>
    <message>
        <source>%1 The count waits until every chain has one.</source>
        <translation>%1すべての連に呼吸点ができるまで計算を保留します。</translation>
    </message>
    <message>
        <source>Search has proved this. The count names the wrong winner here.</source>
        <translation>探索で証明済みです。ここでは計算による勝者は誤りです。</translation>
    </message>
    <message>
        <source>Search has proved this.</source>
        <translation>探索で証明済みです。</translation>
    </message>
    <message>
        <source>There is nothing to count yet. Put down stones, or choose an example.</source>
        <translation>まだ計算するものがありません。石を置くか、例を選んでください。</translation>
    </message>
    <message>
        <source>The board is settled: every group has two safe eyes. A player who would have to fill one of them is taken to resign.</source>
        <translation>盤は確定しています。どの一団にも安全な二眼があります。その一つを埋めるしかない側は投了するものとします。</translation>
    </message>
    <message>
        <source>The count is only an estimate:</source>
        <translation>計算は推定にすぎません：</translation>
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
        <translation>不明</translation>
    </message>
    <message>
        <source>By the count, %1 is ahead</source>
        <translation>計算では%1が優勢</translation>
    </message>
    <message>
        <source>%1: %2 (exact)</source>
        <translation>%1：%2（厳密）</translation>
    </message>
    <message>
        <source>%1: %2 (estimate)</source>
        <translation>%1：%2（推定）</translation>
    </message>
    <message>
        <source>The count in detail</source>
        <translation>計算の内訳</translation>
    </message>
    <message>
        <source>Why scores differ</source>
        <translation>差の理由</translation>
    </message>
    <message>
        <source>As in ordinary Go, without komi or prisoners. Territory is surrounded points, and dead stones once more. Area is surrounded points and live stones. The stone score is area less two for each group.</source>
        <translation>通常の囲碁と同じで、コミとアゲハマは数えません。地は囲んだ点に死に石をもう一度加えたもの、面積は囲んだ点と生き石、石数は面積から一団ごとに 2 を引いたものです。</translation>
    </message>
    <message>
        <source>?</source>
        <translation>?</translation>
    </message>
    <message>
        <source>B+%1</source>
        <translation>黒+%1</translation>
    </message>
    <message>
        <source>W+%1</source>
        <translation>白+%1</translation>
    </message>
    <message>
        <source>Territory %1 · Area %2 · Stones %3</source>
        <translation>地 %1 · 面積 %2 · 石数 %3</translation>
    </message>
    <message>
        <source>Who is ahead?</source>
        <translation>どちらが優勢？</translation>
    </message>
    <message>
        <source>%1 leads by about %2</source>
        <translation>%1が約 %2 リード</translation>
    </message>
    <message>
        <source>By the count, the game is close</source>
        <translation>計算では細かい勝負です</translation>
    </message>
    <message>
        <source>V shows the next value, and Shift+V all of them.</source>
        <translation>V で次の値を、Shift+V ですべての値を表示します。</translation>
    </message>
    <message>
        <source>The borders are not closed, so the count is a guess.</source>
        <translation>境界が閉じていないため、計算は目安にすぎません。</translation>
    </message>
    <message>
        <source>The count is an estimate. Correct life and death with the Dead tool.</source>
        <translation>計算は推定です。生死は「死に石」ツールで訂正できます。</translation>
    </message>
    <message>
        <source>For Black, territory %1 and prisoners %2, less tax %3, make %4.</source>
        <translation>黒から見て、地 %1 とアゲハマ %2 から切り賃 %3 を引くと %4 です。</translation>
    </message>
    <message>
        <source>Both connections are blocked, so eye filling will decide.</source>
        <translation>どちらの連絡もふさがれたので、眼の埋め合いで決まります。</translation>
    </message>
    <message>
        <source>Once both connections are blocked, the ledger appears here.</source>
        <translation>どちらの連絡もふさがれると、ここに収支表が出ます。</translation>
    </message>
    <message>
        <source>Whoever cannot move loses too.</source>
        <translation>打てなくなった側も負けです。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::LedgerTable</name>
    <message>
        <source>Ledger</source>
        <translation>収支表</translation>
    </message>
    <message>
        <source>Group and eye</source>
        <translation>一団と眼</translation>
    </message>
    <message>
        <source>Moves in store</source>
        <translation>手数の蓄え</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>?</source>
        <translation>?</translation>
    </message>
    <message>
        <source>%1&apos;s group at %2</source>
        <translation>%2 の%1の一団</translation>
    </message>
    <message>
        <source>%1 eyes of 1 point</source>
        <translation>一目の眼 %1 個</translation>
    </message>
    <message>
        <source>group tax</source>
        <translation>切り賃</translation>
    </message>
    <message>
        <source>A group must keep two eyes to live, so two of its moves can never be made.</source>
        <translation>一団は生きるために二眼を残す必要があり、二手は決して打てません。</translation>
    </message>
    <message>
        <source>Open ground, for Black</source>
        <translation>未確定の場所（黒から見て）</translation>
    </message>
    <message>
        <source>What trial games make of the points that nobody has enclosed yet.</source>
        <translation>まだどちらも囲んでいない点についての、試行対局による見積もりです。</translation>
    </message>
    <message>
        <source>Neutral points: %1</source>
        <translation>ダメ：%1</translation>
    </message>
    <message>
        <source>Neutral points cancel in pairs. An odd one is a move for either player.</source>
        <translation>ダメは二つずつ打ち消し合います。余った一つはどちらも打てる一手です。</translation>
    </message>
    <message>
        <source>%1&apos;s prisoners</source>
        <translation>%1のアゲハマ</translation>
    </message>
    <message>
        <source>Each can be handed back, and so is one move.</source>
        <translation>一つずつ返せるので、それぞれが一手です。</translation>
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
        <translation>%1x%2：式による推定</translation>
    </message>
    <message>
        <source>%1x%2: computed</source>
        <translation>%1x%2：計算済み</translation>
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
        <translation>石の全配置に占める割合</translation>
    </message>
    <message>
        <source>The asymptotic formula</source>
        <translation>漸近式</translation>
    </message>
    <message>
        <source>The length of a game, under positional superko</source>
        <translation>局面スーパーコウでの一局の長さ</translation>
    </message>
    <message>
        <source>The number of games</source>
        <translation>対局の総数</translation>
    </message>
    <message>
        <source>Compute the &amp;next row</source>
        <translation>次の行を計算(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Copy the number</source>
        <translation>数をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>計算</translation>
    </message>
    <message>
        <source>Legal positions by rows and columns</source>
        <translation>行数と列数ごとの合法局面数</translation>
    </message>
    <message>
        <source>What the table shows</source>
        <translation>表に表示する内容</translation>
    </message>
    <message>
        <source>Legal positions</source>
        <translation>合法局面</translation>
    </message>
    <message>
        <source>Their share</source>
        <translation>その割合</translation>
    </message>
    <message>
        <source>Error of the formula</source>
        <translation>式の誤差</translation>
    </message>
    <message>
        <source>By rows and columns. Tinted: computed here.  ≈ by the formula.  “ ” quoted.</source>
        <translation>行数と列数ごと。色付き：ここで計算。 ≈ 式による推定。 “ ” 引用。</translation>
    </message>
    <message>
        <source>Each row takes several times the time and the memory of the one before.</source>
        <translation>一行ごとに、前の行の数倍の時間とメモリーが必要です。</translation>
    </message>
    <message>
        <source>&lt;h2&gt;Legal positions&lt;/h2&gt;&lt;p&gt;A position is &lt;b&gt;legal&lt;/b&gt; if every chain has a liberty. L(m,n) is the number of legal positions on a board of m rows and n columns. No game can repeat one, so it bounds both the length of a game and the number of games.&lt;/p&gt;&lt;p&gt;The table is computed as you watch, by the method of John Tromp and Gunnar Farnebäck: the board is built point by point, keeping one count for each way that its unfinished border can look. Their formula stands in for the entries that are out of reach, and 19x19 is quoted from Tromp&apos;s computation.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;合法局面&lt;/h2&gt;&lt;p&gt;すべての連に呼吸点がある局面を&lt;b&gt;合法&lt;/b&gt;といいます。L(m,n) は m 行 n 列の盤の合法局面数です。局面は繰り返せないので、これが一局の長さと対局の総数の両方を制限します。&lt;/p&gt;&lt;p&gt;表は John Tromp と Gunnar Farnebäck の方法で、その場で計算されます。盤を一点ずつ組み立て、未完成の境界の状態ごとに個数を保持します。計算が届かない項目は二人の式で代用し、19x19 は Tromp の計算結果を引用しています。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Counting row %1</source>
        <translation>%1 行目を計算中</translation>
    </message>
    <message>
        <source>Compute up to row %1</source>
        <translation>%1 行目まで計算</translation>
    </message>
    <message>
        <source>Compute row %1</source>
        <translation>%1 行目を計算</translation>
    </message>
    <message>
        <source>The legal positions of %1x%2</source>
        <translation>%1x%2 の合法局面数</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>約 %1</translation>
    </message>
    <message>
        <source>%1
Quoted from %2</source>
        <translation>%1
引用元：%2</translation>
    </message>
    <message>
        <source>By the formula: this entry has not been computed.</source>
        <translation>式による推定です。この項目は計算されていません。</translation>
    </message>
    <message>
        <source>Of 3%1: each point is empty, black or white.</source>
        <translation>全体は 3%1 通り。各点は空、黒、白のいずれかです。</translation>
    </message>
    <message>
        <source>0.85064 · 0.96554ᵐ⁺ⁿ · 2.97573ᵐⁿ, which rests on a conjecture.</source>
        <translation>0.85064 · 0.96554ᵐ⁺ⁿ · 2.97573ᵐⁿ（予想に基づきます）。</translation>
    </message>
    <message>
        <source>Its relative error here: %1.</source>
        <translation>ここでの相対誤差：%1。</translation>
    </message>
    <message>
        <source>At most %1 stones</source>
        <translation>石は最大 %1 個</translation>
    </message>
    <message>
        <source>At most about %1 stones</source>
        <translation>石は最大で約 %1 個</translation>
    </message>
    <message>
        <source>Each stone needs a new position. Passes at most double the moves.</source>
        <translation>石を打つたびに新しい局面が必要です。パスを含めても手数は高々二倍です。</translation>
    </message>
    <message>
        <source>Each stone needs a new position. Without the count, all arrangements stand in for the legal ones.</source>
        <translation>石を打つたびに新しい局面が必要です。個数が不明なので、合法局面の代わりに全配置を使います。</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>一通り</translation>
    </message>
    <message>
        <source>Both players pass.</source>
        <translation>両者がパスします。</translation>
    </message>
    <message>
        <source>By the bounds of Tromp and Farnebäck.</source>
        <translation>Tromp と Farnebäck の評価によります。</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>%1 から %2 まで</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>最大 %1</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Legend</name>
    <message>
        <source>Legend</source>
        <translation>凡例</translation>
    </message>
</context>
<context>
    <name>liberty::ui::LessonEditor</name>
    <message>
        <source>&amp;Save the lesson</source>
        <translation>レッスンを保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save the lesson &amp;as…</source>
        <translation>レッスンに名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Add position</source>
        <translation>局面を追加</translation>
    </message>
    <message>
        <source>Adds a page with the position of the game that was on show last.</source>
        <translation>最後に表示していた対局の局面でページを追加します。</translation>
    </message>
    <message>
        <source>Add task</source>
        <translation>課題を追加</translation>
    </message>
    <message>
        <source>Adds a task to the page that the cursor is on.</source>
        <translation>カーソルのあるページに課題を追加します。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saves the course as a text file.</source>
        <translation>コースをテキストファイルとして保存します。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Back to the list of courses. What is not saved stays as a draft.</source>
        <translation>コースの一覧に戻ります。未保存の内容は下書きとして残ります。</translation>
    </message>
    <message>
        <source>The engine&apos;s check</source>
        <translation>エンジンによる検査</translation>
    </message>
    <message>
        <source>Find my move</source>
        <translation>作者の手を当てる</translation>
    </message>
    <message>
        <source>Where would you play?</source>
        <translation>どこに打ちますか？</translation>
    </message>
    <message>
        <source>Type my answer</source>
        <translation>作者の答えを入力する</translation>
    </message>
    <message>
        <source>Who leads, and by how much?</source>
        <translation>どちらがどれだけ優勢ですか？</translation>
    </message>
    <message>
        <source>Beat the engine</source>
        <translation>エンジンに勝つ</translation>
    </message>
    <message>
        <source>Win this game.</source>
        <translation>この対局に勝ってください。</translation>
    </message>
    <message>
        <source>Find a move that is proved to win</source>
        <translation>勝ちが証明された手を見つける</translation>
    </message>
    <message>
        <source>Find a winning move.</source>
        <translation>勝つ手を見つけてください。</translation>
    </message>
    <message>
        <source>Win by force</source>
        <translation>必勝手順で勝つ</translation>
    </message>
    <message>
        <source>Type the exact value</source>
        <translation>厳密な値を入力する</translation>
    </message>
    <message>
        <source>What is this position worth?</source>
        <translation>この局面の値はいくつですか？</translation>
    </message>
    <message>
        <source>My course</source>
        <translation>マイコース</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>最初のレッスン</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>ようこそ</translation>
    </message>
    <message>
        <source>Write here. A blank line starts a paragraph, and **stars** make bold.</source>
        <translation>ここに書いてください。空行で段落が変わり、**星印**で太字になります。</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>局面 %1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>検査中…</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>The course that you were writing has changes. Save them?</source>
        <translation>作成中のコースに変更があります。保存しますか？</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>レッスンを保存</translation>
    </message>
    <message>
        <source>Lessons (*.lesson *.txt);;All files (*)</source>
        <translation>レッスン (*.lesson *.txt);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>The draft could not be kept. %1</source>
        <translation>下書きを保存できませんでした。%1</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>新規レッスン</translation>
    </message>
</context>
<context>
    <name>liberty::ui::LessonsPage</name>
    <message>
        <source>Judging</source>
        <translation>判定中</translation>
    </message>
    <message>
        <source>Checking the lesson file</source>
        <translation>レッスンファイルを検査中</translation>
    </message>
    <message>
        <source>&amp;Previous page</source>
        <translation>前のページ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next page</source>
        <translation>次のページ(&amp;N)</translation>
    </message>
    <message>
        <source>E&amp;xplore this position</source>
        <translation>この局面を調べる(&amp;X)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>調べる</translation>
    </message>
    <message>
        <source>The previous page</source>
        <translation>前のページ</translation>
    </message>
    <message>
        <source>The next page</source>
        <translation>次のページ</translation>
    </message>
    <message>
        <source>Open this position in a new tab.</source>
        <translation>この局面を新しいタブで開きます。</translation>
    </message>
    <message>
        <source>&amp;Read the file again</source>
        <translation>ファイルを再読み込み(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Close the course</source>
        <translation>コースを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Open a &amp;lesson file…</source>
        <translation>レッスンファイルを開く(&amp;L)…</translation>
    </message>
    <message>
        <source>Open a lesson file</source>
        <translation>レッスンファイルを開く</translation>
    </message>
    <message>
        <source>Lessons (*.lesson *.txt);;All files (*)</source>
        <translation>レッスン (*.lesson *.txt);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>&amp;Forget my progress</source>
        <translation>進み具合を消去(&amp;F)</translation>
    </message>
    <message>
        <source>%1 was not opened. %2</source>
        <translation>%1 を開けませんでした。%2</translation>
    </message>
    <message>
        <source>%1, page %2 of %3</source>
        <translation>%1、%2 / %3 ページ</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Mend it here</source>
        <translation>ここで修正</translation>
    </message>
    <message>
        <source>More mistakes follow. Edit lists them all.</source>
        <translation>誤りはほかにもあります。「編集」ですべて表示されます。</translation>
    </message>
    <message>
        <source>Ne&amp;w lesson</source>
        <translation>新規レッスン(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Edit this course</source>
        <translation>このコースを編集(&amp;E)</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Write a course of your own, beside a preview.</source>
        <translation>プレビューを見ながら自分のコースを書きます。</translation>
    </message>
    <message>
        <source>Change this course. Of a built-in one you get a copy.</source>
        <translation>このコースを変更します。組み込みのコースはコピーになります。</translation>
    </message>
    <message>
        <source>&lt;h2&gt;Lessons&lt;/h2&gt;&lt;p&gt;Pick a lesson on the left, and turn its pages. Where a page has a task, click your move on the board or type your answer. The engine judges it: any move that does the job is accepted, and a losing one is answered by playing the refutation.&lt;/p&gt;&lt;p&gt;F11 enlarges the text for a projector. &lt;b&gt;New lesson&lt;/b&gt; starts a course of your own, with a preview of the page that you are typing. Ctrl+Shift+A, in any tab with a game, adds its position as a page. The engine checks what you write, and marks the line at fault.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;レッスン&lt;/h2&gt;&lt;p&gt;左でレッスンを選び、ページをめくってください。課題のあるページでは、盤をクリックして打つか、答えを入力します。エンジンが判定し、目的を果たす手はどれも正解になります。負ける手には、それをとがめる手順が示されます。&lt;/p&gt;&lt;p&gt;F11 でプロジェクター用に文字を拡大します。&lt;b&gt;新規レッスン&lt;/b&gt;では、入力中のページをプレビューしながら自分のコースを書けます。対局のタブで Ctrl+Shift+A を押すと、その局面がページとして追加されます。エンジンが内容を検査し、誤りのある行に印を付けます。&lt;/p&gt;</translation>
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
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>移動(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Help and keys</source>
        <translation>ヘルプとキー(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Liberty Lab</source>
        <translation>Liberty Lab について(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Projector</source>
        <translation>プロジェクター(&amp;P)</translation>
    </message>
    <message>
        <source>About Liberty Lab</source>
        <translation>Liberty Lab について</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Liberty Lab %1&lt;/h3&gt;&lt;p&gt;The mathematics of Go-like games, computed exactly.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Liberty Lab %1&lt;/h3&gt;&lt;p&gt;囲碁に似たゲームの数学を、厳密に計算します。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>設定(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>Opens an empty board in a new tab.</source>
        <translation>空の盤を新しいタブで開きます。</translation>
    </message>
    <message>
        <source>New tab</source>
        <translation>新しいタブ</translation>
    </message>
    <message>
        <source>&amp;Unsaved work</source>
        <translation>未保存の作業(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Close the tab</source>
        <translation>タブを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Tabs</source>
        <translation>タブ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>次のタブ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous tab</source>
        <translation>前のタブ(&amp;P)</translation>
    </message>
    <message>
        <source>Add this position to a &amp;lesson</source>
        <translation>この局面をレッスンに追加(&amp;L)</translation>
    </message>
    <message>
        <source>Set up a position in another tab first.</source>
        <translation>先に別のタブで局面を作ってください。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ManualView</name>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
</context>
<context>
    <name>liberty::ui::MatchDialog</name>
    <message>
        <source>Set up a matc&amp;h…</source>
        <translation>対局の設定(&amp;H)…</translation>
    </message>
    <message>
        <source>Play with clocks or against another engine, or watch two engines.</source>
        <translation>時計を使った対局、他のエンジンとの対局、エンジン同士の観戦ができます。</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source> s for each move</source>
        <translation> 秒 (一手ごと)</translation>
    </message>
    <message>
        <source>Set up a match</source>
        <translation>対局の設定</translation>
    </message>
    <message>
        <source>The position on the board</source>
        <translation>盤上の局面</translation>
    </message>
    <message>
        <source>%1×%1</source>
        <translation>%1×%1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Liberty Lab&apos;s level</source>
        <translation>Liberty Lab のレベル</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>Main time</source>
        <translation>持ち時間</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>秒読み</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Liberty Lab</source>
        <translation>Liberty Lab</translation>
    </message>
    <message>
        <source>Another engine</source>
        <translation>他のエンジン</translation>
    </message>
    <message>
        <source>The command line of a GTP engine</source>
        <translation>GTP エンジンのコマンドライン</translation>
    </message>
    <message>
        <source>Give one colour to a program. The Play tool moves for both.</source>
        <translation>どちらかの色をプログラムに持たせてください。両方を打つには「着手」ツールを使います。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::MessageBar</name>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Close this message (Esc)</source>
        <translation>このメッセージを閉じる（Esc）</translation>
    </message>
</context>
<context>
    <name>liberty::ui::MoveEntry</name>
    <message>
        <source>%1 has no move from %2. %3</source>
        <translation>%1には %2 からの手がありません。%3</translation>
    </message>
    <message>
        <source>Click a marked point to finish the move.</source>
        <translation>印のある点をクリックして着手を完了します。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::MovesTab</name>
    <message>
        <source>Move</source>
        <translation>着手</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Value after it</source>
        <translation>着手後の値</translation>
    </message>
    <message>
        <source>Double-click, or press Enter, to play this move.</source>
        <translation>ダブルクリックか Enter でこの手を打ちます。</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>合法手</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>An illegal position has no moves.</source>
        <translation>合法でない局面に着手はありません。</translation>
    </message>
    <message>
        <source>%1 has no legal move.</source>
        <translation>%1には合法手がありません。</translation>
    </message>
    <message>
        <source>%1&apos;s legal moves: %2, of which judged so far: %3.</source>
        <translation>%1の合法手：%2、うち判定済み：%3。</translation>
    </message>
    <message>
        <source>%1&apos;s winning moves: %2 of %3.</source>
        <translation>%1の勝つ手：%3 手中 %2 手。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::NavigationBar</name>
    <message>
        <source>&amp;Previous variation</source>
        <translation>前の変化(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next variation</source>
        <translation>次の変化(&amp;N)</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Odometer</name>
    <message>
        <source>Odometer</source>
        <translation>走行距離計</translation>
    </message>
    <message>
        <source>The counters of the game, the slowest first. Full numbers shows all their wheels.</source>
        <translation>対局のカウンターを遅い順に示します。「全桁表示」ですべての桁が見えます。</translation>
    </message>
    <message>
        <source>%1, on %2 wheels</source>
        <translation>%1（全 %2 桁）</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Opener</name>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Paste a position or a game</source>
        <translation>局面または棋譜を貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Next &amp;game in this file</source>
        <translation>このファイルの次の対局(&amp;G)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Reopen &amp;with an encoding</source>
        <translation>文字コードを指定して開き直す(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Clear this list</source>
        <translation>一覧を消去(&amp;C)</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>簡体字中国語</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体字中国語</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓国語</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西ヨーロッパ</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>キリル文字</translation>
    </message>
    <message>
        <source>&amp;Another…</source>
        <translation>その他(&amp;A)…</translation>
    </message>
    <message>
        <source>The name of the encoding:</source>
        <translation>文字コードの名前：</translation>
    </message>
    <message>
        <source>Open a game or a position</source>
        <translation>棋譜または局面を開く</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Save this game before going on to the next.</source>
        <translation>次の対局へ進む前に、この対局を保存してください。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>%1 The moves are all there.</source>
        <translation>%1手順はすべて読み込めています。</translation>
    </message>
    <message>
        <source>This is game %1 of %2 in the file. Saving keeps them all.</source>
        <translation>ファイル内の %2 局中 %1 局目です。保存するとすべて保持されます。</translation>
    </message>
    <message>
        <source>Nothing was opened. %1</source>
        <translation>何も開けませんでした。%1</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>何も貼り付けられませんでした。%1</translation>
    </message>
    <message>
        <source>SGF files, diagrams, boards and worksheets (*.sgf *.txt *.calc)</source>
        <translation>SGF ファイル、図、盤、ワークシート (*.sgf *.txt *.calc)</translation>
    </message>
</context>
<context>
    <name>liberty::ui::OpeningsPage</name>
    <message>
        <source>Wins</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>What a first move there leads to, with best play.</source>
        <translation>そこに初手を打ち、最善を尽くしたときの結果です。</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>First moves</source>
        <translation>初手</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>Exact, and computed by this program, without komi or the swap rule. The table leaves out mirror images. A double click or Enter opens a board.</source>
        <translation>このプログラムが計算した厳密な結果で、コミもスワップルールもありません。表では対称な手を省いています。ダブルクリックか Enter で盤を開きます。</translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>不明</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Opponent</name>
    <message>
        <source>Choosing a move</source>
        <translation>着手を選択中</translation>
    </message>
    <message>
        <source>Looking for a hint</source>
        <translation>ヒントを探索中</translation>
    </message>
    <message>
        <source>It is the program&apos;s turn.</source>
        <translation>プログラムの番です。</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>対局者</translation>
    </message>
    <message>
        <source>Thinking on your time</source>
        <translation>あなたの手番に先読み中</translation>
    </message>
    <message>
        <source>Liberty Lab (%1)</source>
        <translation>Liberty Lab (%1)</translation>
    </message>
    <message>
        <source>result</source>
        <translation>結果</translation>
    </message>
</context>
<context>
    <name>liberty::ui::OpponentPanel</name>
    <message>
        <source>The program would play here.</source>
        <translation>プログラムならここに打ちます。</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>ヒント(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>待った(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>再開(&amp;R)</translation>
    </message>
    <message>
        <source>Marks the move that the program would make in your place.</source>
        <translation>プログラムがあなたの立場なら打つ手を示します。</translation>
    </message>
    <message>
        <source>Goes back to before your last move. The line stays in the game tree.</source>
        <translation>あなたの直前の手の前に戻ります。手順は棋譜ツリーに残ります。</translation>
    </message>
    <message>
        <source>Lets the program move in this position.</source>
        <translation>この局面でプログラムに打たせます。</translation>
    </message>
    <message>
        <source>You may change sides at any time. Black starts a new game.</source>
        <translation>いつでも色を変えられます。新しい対局は黒から始まります。</translation>
    </message>
    <message>
        <source>%1×%1</source>
        <translation>%1×%1</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新しい対局</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>あなたの色</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Legal moves: Black %1, White %2</source>
        <translation>合法手：黒 %1、白 %2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>No verdict yet</source>
        <translation>まだ判定はありません</translation>
    </message>
    <message>
        <source>One comes with each move of the program, and with each hint.</source>
        <translation>プログラムの着手とヒントのたびに判定が出ます。</translation>
    </message>
    <message>
        <source>%1 has won</source>
        <translation>%1の勝ちです</translation>
    </message>
    <message>
        <source>Take a move back to try again, or start a new game.</source>
        <translation>待ったをしてやり直すか、新しい対局を始めてください。</translation>
    </message>
    <message>
        <source>%1 wins with best play</source>
        <translation>最善を尽くせば%1の勝ち</translation>
    </message>
    <message>
        <source>Proved by a complete search.</source>
        <translation>完全な探索で証明済みです。</translation>
    </message>
    <message>
        <source>Your move, as %1</source>
        <translation>あなた（%1）の番です</translation>
    </message>
    <message>
        <source>The program is thinking…</source>
        <translation>プログラムが考えています…</translation>
    </message>
    <message>
        <source>The game is paused</source>
        <translation>対局は一時停止中です</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>あなたの勝ちです</translation>
    </message>
    <message>
        <source>The program wins</source>
        <translation>プログラムの勝ちです</translation>
    </message>
    <message>
        <source>This cannot be played</source>
        <translation>この局面では対局できません</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>%1が %2 に打ちました。</translation>
    </message>
    <message>
        <source>Hint: %1 looks best. That is an estimate.</source>
        <translation>ヒント：%1 が最善のようです。これは推定です。</translation>
    </message>
    <message>
        <source>Hint: %1 wins. That is proved.</source>
        <translation>ヒント：%1 で勝ちます。証明済みです。</translation>
    </message>
    <message>
        <source>The moves that each player could make now. Whoever runs out first loses.</source>
        <translation>それぞれが今打てる手の数です。先に尽きた側が負けます。</translation>
    </message>
    <message>
        <source>Starts a new game on a board of this size. For any other board, set it up on the left. Undo brings the old game back.</source>
        <translation>この大きさの盤で新しい対局を始めます。ほかの盤は左側で作ってください。元に戻すと前の対局に戻ります。</translation>
    </message>
    <message>
        <source>The program resigns</source>
        <translation>プログラムの投了</translation>
    </message>
    <message>
        <source>It is the program&apos;s turn, as %1. Resume lets it move here, or you can change sides below.</source>
        <translation>プログラム（%1）の手番です。「再開」でここから打たせるか、下で手番を入れ替えられます。</translation>
    </message>
    <message>
        <source>%1 Whoever cannot move loses.</source>
        <translation>%1打てなくなった側が負けます。</translation>
    </message>
    <message>
        <source>Looks at a few moves, mostly near yours, and misses the rest.</source>
        <translation>主にあなたの手の近くの数手だけを見て、他は見落とします。</translation>
    </message>
    <message>
        <source>Looks a little wider, and makes no mistake in a simple ending.</source>
        <translation>少し広く見て、簡単な終盤では間違えません。</translation>
    </message>
    <message>
        <source>Sees most good moves, and answers at once.</source>
        <translation>良い手の多くに気付き、すぐに応じます。</translation>
    </message>
    <message>
        <source>Thinks for up to a second a move, and on your time.</source>
        <translation>一手に最長 1 秒考え、あなたの手番にも考えます。</translation>
    </message>
    <message>
        <source>Thinks for up to five seconds a move, and on your time.</source>
        <translation>一手に最長 5 秒考え、あなたの手番にも考えます。</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>How well the program plays. Only the beginner lets go of a win that is proved.</source>
        <translation>プログラムの強さです。証明済みの勝ちを逃すのは最も低いレベルだけです。</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1が考えています…</translation>
    </message>
    <message>
        <source>Hint: every move is proved to lose, but %1 looks the best try.</source>
        <translation>ヒント: どの手も負けと証明されていますが、%1 が最も粘れそうです。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::OptionsBar</name>
    <message>
        <source>Suicide</source>
        <translation>自殺手</translation>
    </message>
    <message>
        <source>A chain of two or more stones may take its own last liberty, and is then removed.</source>
        <translation>二子以上の連は自分の最後の呼吸点を詰めてよく、その連は取り除かれます。</translation>
    </message>
    <message>
        <source>Prisoner return</source>
        <translation>アゲハマ返し</translation>
    </message>
    <message>
        <source>A captor keeps the stones, and may hand one back in place of a move.</source>
        <translation>取った側は石を持っておき、着手の代わりに一つ返せます。</translation>
    </message>
    <message>
        <source>Swap rule</source>
        <translation>スワップルール</translation>
    </message>
    <message>
        <source>White may take over Black&apos;s first stone, so Black should open with a fair one.</source>
        <translation>白は黒の初手を自分の石にできるので、黒は互角の手で始めるべきです。</translation>
    </message>
    <message>
        <source>Komi</source>
        <translation>コミ</translation>
    </message>
    <message>
        <source>The prisoners that White holds at the start.</source>
        <translation>白が最初に持っているアゲハマです。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::OverlayBar</name>
    <message>
        <source>Overlays</source>
        <translation>オーバーレイ</translation>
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
        <translation>送る(&amp;T)</translation>
    </message>
    <message>
        <source>Opens this position in a new tab: under other rules, in a worksheet or side by side.</source>
        <translation>この局面を新しいタブで開きます。別のルールで、ワークシートで、または並べて比較します。</translation>
    </message>
    <message>
        <source>A worksheet</source>
        <translation>ワークシート</translation>
    </message>
    <message>
        <source>Side by side with a copy</source>
        <translation>複製と並べる</translation>
    </message>
</context>
<context>
    <name>liberty::ui::PageText</name>
    <message>
        <source>Lesson text</source>
        <translation>レッスンの本文</translation>
    </message>
</context>
<context>
    <name>liberty::ui::PlayersBar</name>
    <message>
        <source>%1 overtime</source>
        <translation>秒読み %1</translation>
    </message>
</context>
<context>
    <name>liberty::ui::PositionPage</name>
    <message>
        <source>Valuing the small parts</source>
        <translation>小さな独立部分の値を計算中</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>求解中</translation>
    </message>
    <message>
        <source>Judging each move</source>
        <translation>各着手を判定中</translation>
    </message>
    <message>
        <source>Finding the value</source>
        <translation>値を計算中</translation>
    </message>
    <message>
        <source>Adding the regions</source>
        <translation>領域の和を計算中</translation>
    </message>
    <message>
        <source>Valuing each move</source>
        <translation>各着手の値を計算中</translation>
    </message>
    <message>
        <source>The analysis is complete.</source>
        <translation>解析が完了しました。</translation>
    </message>
    <message>
        <source>Play against the pr&amp;ogram</source>
        <translation>プログラムと対局(&amp;O)</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>領域</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>着手</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>標準形</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>電卓</translation>
    </message>
    <message>
        <source>Play against the program, from this position or on a new board, or go back to the analysis.</source>
        <translation>この局面から、または新しい盤でプログラムと対局します。もう一度押すと解析に戻ります。</translation>
    </message>
    <message>
        <source>Looking for a line</source>
        <translation>手順を探索中</translation>
    </message>
    <message>
        <source>Calculating</source>
        <translation>計算中</translation>
    </message>
    <message>
        <source>Back to the analysis</source>
        <translation>解析に戻る</translation>
    </message>
    <message>
        <source>Play against the program</source>
        <translation>プログラムと対局</translation>
    </message>
    <message>
        <source>Estimating</source>
        <translation>推定中</translation>
    </message>
    <message>
        <source>&lt;h2&gt;NoGo&lt;/h2&gt;&lt;p&gt;The players place stones in turn. No move may leave a chain of either colour without a liberty, so nothing is ever captured. Whoever cannot move loses.&lt;/p&gt;&lt;p&gt;With the Black tool, the left button puts a black stone and the right button a white one. A click on a stone removes it, and dragging paints. The Play tool makes moves by the rules. A move or an edit in the middle of a game starts a variation. The wheel zooms, and the middle button pans.&lt;/p&gt;&lt;p&gt;A &lt;b&gt;value&lt;/b&gt; says all that matters about a position, from Black&apos;s side. A number counts spare moves; 0 means that whoever starts loses; * is one move that either player may take; {2 | *} is a position that Black can move to 2, and White to *.&lt;/p&gt;&lt;p&gt;A &lt;b&gt;region&lt;/b&gt; is a connected set of empty points. A chain with liberties in two regions ties them together, and then their values may not add up to the whole. The Regions tab shows whether they do. &lt;b&gt;Parts&lt;/b&gt; always add.&lt;/p&gt;&lt;p&gt;On a large board the answer is first an &lt;b&gt;estimate&lt;/b&gt;, and the best moves are marked with their chances. A proof replaces it when there is one. &lt;b&gt;Review&lt;/b&gt; graphs a whole game, and lists its mistakes.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Play against the program&lt;/b&gt; starts a game from the position on the board, or on a new board. Esc makes the program move at once.&lt;/p&gt;&lt;p&gt;The box above the answer changes the rules, and keeps the moves. Where a move has two points, as a domino does, click both or drag.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;NoGo&lt;/h2&gt;&lt;p&gt;交互に石を置きます。どちらの色の連も呼吸点がなくなるような手は打てないので、石が取られることはありません。打てなくなった側が負けます。&lt;/p&gt;&lt;p&gt;「黒」ツールでは、左ボタンで黒石、右ボタンで白石を置きます。石をクリックすると取り除き、ドラッグで続けて置けます。「着手」ツールはルールに従って打ちます。対局の途中で着手や編集をすると変化ができます。ホイールで拡大縮小、中ボタンで移動します。&lt;/p&gt;&lt;p&gt;&lt;b&gt;値&lt;/b&gt;は、局面について重要なことすべてを黒の側から表します。数は余り手数、0 は先に打つ側の負け、* はどちらも打てる一手、{2 | *} は黒が 2 に、白が * にできる局面です。&lt;/p&gt;&lt;p&gt;&lt;b&gt;領域&lt;/b&gt;は、つながった空点の集まりです。二つの領域に呼吸点を持つ連はそれらを結び付け、領域の値の和が全体と一致しないことがあります。一致するかどうかは「領域」タブで分かります。&lt;b&gt;独立部分&lt;/b&gt;は常に加法的です。&lt;/p&gt;&lt;p&gt;大きな盤では、まず&lt;b&gt;推定&lt;/b&gt;が出て、有望な手には勝率が示されます。証明が得られると推定に取って代わります。&lt;b&gt;検討&lt;/b&gt;は対局全体をグラフにし、悪手を挙げます。&lt;/p&gt;&lt;p&gt;&lt;b&gt;プログラムと対局&lt;/b&gt;では、盤上の局面から、または新しい盤で対局を始めます。Esc でプログラムにすぐ打たせられます。&lt;/p&gt;&lt;p&gt;答えの上の選択欄で、手順を残したままルールを変えられます。ドミノのように二点からなる手は、両方をクリックするか、ドラッグしてください。&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>liberty::ui::PreferencesDialog</name>
    <message>
        <source>The colours of the window.</source>
        <translation>ウィンドウの配色です。</translation>
    </message>
    <message>
        <source>The translations are machine-made. No native speaker has checked them.</source>
        <translation>翻訳は機械によるもので、母語話者の確認を受けていません。</translation>
    </message>
    <message>
        <source>How values are written. The calculator reads all three ways.</source>
        <translation>値の書き方です。電卓は三通りとも読めます。</translation>
    </message>
    <message>
        <source>The most threads that long work may use.</source>
        <translation>時間のかかる処理が使うスレッド数の上限です。</translation>
    </message>
    <message>
        <source>The most memory that analysis may use. A change applies to new work.</source>
        <translation>解析が使うメモリーの上限です。変更は新しい処理から適用されます。</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>As in the books</source>
        <translation>書籍の記法</translation>
    </message>
    <message>
        <source>As in a terminal</source>
        <translation>端末の記法</translation>
    </message>
    <message>
        <source>Braces only</source>
        <translation>波括弧のみ</translation>
    </message>
    <message>
        <source>All cores (%1)</source>
        <translation>すべてのコア（%1）</translation>
    </message>
    <message>
        <source>A quarter of the machine&apos;s (%1)</source>
        <translation>搭載メモリーの四分の一（%1）</translation>
    </message>
    <message>
        <source>Restart &amp;now</source>
        <translation>今すぐ再起動(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>Notation of &amp;values</source>
        <translation>値の記法(&amp;V)</translation>
    </message>
    <message>
        <source>T&amp;hreads</source>
        <translation>スレッド数(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Memory cap</source>
        <translation>メモリーの上限(&amp;M)</translation>
    </message>
    <message>
        <source>The preferences cannot be written to disk, so they will be lost when the program ends.</source>
        <translation>設定をディスクに書き込めないため、終了すると失われます。</translation>
    </message>
    <message>
        <source>The language and the notation change at the next start. Your work is kept.</source>
        <translation>言語と記法は次回の起動時に変わります。作業内容は保持されます。</translation>
    </message>
    <message>
        <source>The language of the window and the lessons.</source>
        <translation>ウィンドウとレッスンの言語です。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ProofPage</name>
    <message>
        <source>A line of the proof answers each move that you have now.</source>
        <translation>今打てるどの手にも、証明の行が応えています。</translation>
    </message>
    <message>
        <source>A count settles it: the proof is sure of as many moves as you can have.</source>
        <translation>数えれば決まります。証明側には、あなたが打てる以上の手数が確実にあります。</translation>
    </message>
    <message>
        <source>The rest needs no lines: the checker&apos;s own search finds that you lose.</source>
        <translation>残りに行は要りません。検証器自身の探索で、あなたの負けが分かります。</translation>
    </message>
    <message>
        <source>Open a &amp;proof…</source>
        <translation>証明を開く(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Take back my move</source>
        <translation>自分の手を戻す(&amp;T)</translation>
    </message>
    <message>
        <source>Start &amp;over</source>
        <translation>最初からやり直す(&amp;O)</translation>
    </message>
    <message>
        <source>Reading the proof</source>
        <translation>証明を読み込み中</translation>
    </message>
    <message>
        <source>Finding the reply</source>
        <translation>応手を探しています</translation>
    </message>
    <message>
        <source>Checking the proof</source>
        <translation>証明を検証中</translation>
    </message>
    <message>
        <source>The proof is not checked. %1</source>
        <translation>証明は未検証です。%1</translation>
    </message>
    <message>
        <source>An example, proved just now. For your own, run: liberty solve BOARD --proof FILE</source>
        <translation>たった今証明した例です。自分の局面には次を実行します：liberty solve BOARD --proof FILE</translation>
    </message>
    <message>
        <source>Opens and checks a file from liberty solve --proof.</source>
        <translation>liberty solve --proof のファイルを開いて検証します。</translation>
    </message>
    <message>
        <source>Takes back your last move, and the reply to it.</source>
        <translation>直前の自分の手と、それへの応手を戻します。</translation>
    </message>
    <message>
        <source>Goes back to your first turn.</source>
        <translation>最初の自分の手番に戻ります。</translation>
    </message>
    <message>
        <source>&lt;h2&gt;Proofs&lt;/h2&gt;&lt;p&gt;A proof is a winning strategy for a NoGo position, written by &lt;code&gt;liberty solve BOARD --proof FILE&lt;/code&gt;. This page checks each of its lines, without the solver.&lt;/p&gt;&lt;p&gt;Meanwhile you can try to beat it. You have the side that is said to lose: click a point, and the proof replies.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;証明&lt;/h2&gt;&lt;p&gt;証明とは NoGo の局面の必勝戦略で、&lt;code&gt;liberty solve BOARD --proof FILE&lt;/code&gt; で書き出します。このページはソルバーを使わずに各行を検証します。&lt;/p&gt;&lt;p&gt;その間に、証明に挑戦できます。あなたは負けるとされる側です。点をクリックすると、証明が応じます。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Open a proof</source>
        <translation>証明を開く</translation>
    </message>
    <message>
        <source>Proofs (*.proof)</source>
        <translation>証明 (*.proof)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Claim: %1 wins moving first</source>
        <translation>主張：%1が先手で勝つ</translation>
    </message>
    <message>
        <source>Claim: %1 loses moving first</source>
        <translation>主張：%1が先手で負ける</translation>
    </message>
    <message>
        <source>It is being checked. You can play meanwhile.</source>
        <translation>検証中です。その間も打てます。</translation>
    </message>
    <message>
        <source>The proof does not hold. %1</source>
        <translation>証明は成り立ちません。%1</translation>
    </message>
    <message>
        <source>The proof holds. Positions checked: %L1</source>
        <translation>証明は成り立ちます。検証した局面：%L1</translation>
    </message>
    <message>
        <source>You have beaten the proof: it has no winning move here.</source>
        <translation>証明を破りました。ここで証明に勝ち手はありません。</translation>
    </message>
    <message>
        <source>The proof is to move.</source>
        <translation>証明の手番です。</translation>
    </message>
    <message>
        <source>You have no move left, so the proof wins.</source>
        <translation>打てる手がなくなったので、証明の勝ちです。</translation>
    </message>
    <message>
        <source>You play %1. Try to beat it.</source>
        <translation>あなたは%1です。勝てるか試してください。</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>証明</translation>
    </message>
</context>
<context>
    <name>liberty::ui::QuizPage</name>
    <message>
        <source>&amp;Next eye</source>
        <translation>次の眼(&amp;N)</translation>
    </message>
    <message>
        <source>What is this eye worth to Black?</source>
        <translation>この眼は黒にとっていくつの価値でしょうか？</translation>
    </message>
    <message>
        <source>Gives this answer.</source>
        <translation>この答えを選びます。</translation>
    </message>
    <message>
        <source>Asks about another eye.</source>
        <translation>別の眼を出題します。</translation>
    </message>
    <message>
        <source>The largest eyes to ask about</source>
        <translation>出題する眼の最大の大きさ</translation>
    </message>
    <message>
        <source>Up to %1 points</source>
        <translation>%1 目まで</translation>
    </message>
    <message>
        <source>&lt;h2&gt;The quiz&lt;/h2&gt;&lt;p&gt;It draws an eye from the gallery. First choose what the eye is worth to Black, with a click or the keys A to D. Then click the point where the named player does best to start. Any of the best moves counts as right.&lt;/p&gt;&lt;p&gt;{3 | 2} is an eye that Black can move to 3, and White to 2. ↑ is a little more than nothing, ↓ a little less, and * is one move for either player.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;クイズ&lt;/h2&gt;&lt;p&gt;ギャラリーから眼を一つ出題します。まずクリックか A～D キーで、黒にとっての眼の値を選びます。次に、指定された側の最善の初手をクリックします。最善手ならどれでも正解です。&lt;/p&gt;&lt;p&gt;{3 | 2} は、黒が 3 に、白が 2 にできる眼です。↑ はゼロよりわずかに大きく、↓ はわずかに小さく、* はどちらも打てる一手です。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%2 問中 %1 問正解</translation>
    </message>
    <message>
        <source>Right: it is worth %1.</source>
        <translation>正解です。値は %1 です。</translation>
    </message>
    <message>
        <source>No: it is worth %1.</source>
        <translation>違います。値は %1 です。</translation>
    </message>
    <message>
        <source>Where does %1 play first?</source>
        <translation>%1はまずどこに打ちますか？</translation>
    </message>
    <message>
        <source>Click a point of the eye.</source>
        <translation>眼の中の点をクリックしてください。</translation>
    </message>
    <message>
        <source>First choose the value.</source>
        <translation>先に値を選んでください。</translation>
    </message>
    <message>
        <source>Choose a legal move inside the eye.</source>
        <translation>眼の中の合法手を選んでください。</translation>
    </message>
    <message>
        <source>Right: %1 leaves Black %2.</source>
        <translation>正解です。%1 の後、黒には %2 が残ります。</translation>
    </message>
    <message>
        <source>No: %1 leaves Black %2, but %3 leaves %4.</source>
        <translation>違います。%1 では黒に %2 が残りますが、%3 なら %4 です。</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>クイズ</translation>
    </message>
</context>
<context>
    <name>liberty::ui::RecordsPanel</name>
    <message>
        <source>The game on the board</source>
        <translation>盤上の対局</translation>
    </message>
    <message>
        <source>The longest game</source>
        <translation>最長の対局</translation>
    </message>
    <message>
        <source>The number of games</source>
        <translation>対局の総数</translation>
    </message>
    <message>
        <source>S&amp;how it</source>
        <translation>表示する(&amp;H)</translation>
    </message>
    <message>
        <source>Puts the longest game found on the board.</source>
        <translation>見つかった最長の対局を盤に並べます。</translation>
    </message>
    <message>
        <source>S&amp;earch on</source>
        <translation>探索を続ける(&amp;E)</translation>
    </message>
    <message>
        <source>Searches for a longer game, or for the proof that there is none, until you stop it.</source>
        <translation>停止するまで、より長い対局か、それが存在しないことの証明を探します。</translation>
    </message>
    <message>
        <source>Count su&amp;ch games</source>
        <translation>その数を数える(&amp;C)</translation>
    </message>
    <message>
        <source>Counts the longest games, one by one.</source>
        <translation>最長の対局を一つずつ数えます。</translation>
    </message>
    <message>
        <source>Count e&amp;xactly</source>
        <translation>厳密に数える(&amp;X)</translation>
    </message>
    <message>
        <source>Counts all games. Past 2x2 this will not end, and gives only a lower bound when stopped.</source>
        <translation>すべての対局を数えます。2x2 を超えると終わらず、停止時に下界だけが得られます。</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>探索中</translation>
    </message>
    <message>
        <source>Positions used</source>
        <translation>使用した局面</translation>
    </message>
    <message>
        <source>%v of %m positions used</source>
        <translation>%m 局面中 %v を使用</translation>
    </message>
    <message>
        <source>Of the legal positions, in which every chain has a liberty.</source>
        <translation>すべての連に呼吸点がある、合法局面のうちの数です。</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>標本を抽出中</translation>
    </message>
    <message>
        <source>Counting the longest games</source>
        <translation>最長の対局を数えています</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>計算</translation>
    </message>
    <message>
        <source>1 stone</source>
        <translation>石 1 個</translation>
    </message>
    <message>
        <source>%L1 stones</source>
        <translation>石 %L1 個</translation>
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
        <translation>探索で見つかった最長の対局を上回りました！</translation>
    </message>
    <message>
        <source>No game is longer.</source>
        <translation>これより長い対局はありません。</translation>
    </message>
    <message>
        <source>That equals the longest game found.</source>
        <translation>見つかった最長の対局と同じ長さです。</translation>
    </message>
    <message>
        <source>%1 short of the longest game.</source>
        <translation>最長の対局まであと %1 です。</translation>
    </message>
    <message>
        <source>%1 short of the longest game found.</source>
        <translation>見つかった最長の対局まであと %1 です。</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>%1番です。</translation>
    </message>
    <message>
        <source>Both players have passed.</source>
        <translation>両者がパスしました。</translation>
    </message>
    <message>
        <source>%1 to move, after a pass.</source>
        <translation>パスの後で、%1番です。</translation>
    </message>
    <message>
        <source>A lower bound. No game has more than %1.</source>
        <translation>下界です。%1 を超える対局はありません。</translation>
    </message>
    <message>
        <source>Passes count, the closing two included.</source>
        <translation>パスも、最後の二回を含めて数えます。</translation>
    </message>
    <message>
        <source>It visits every legal position.</source>
        <translation>すべての合法局面を通ります。</translation>
    </message>
    <message>
        <source>It visits %L1 of the %L2 legal positions.</source>
        <translation>%L2 の合法局面のうち %L1 を通ります。</translation>
    </message>
    <message>
        <source>Games of this length: %1.</source>
        <translation>この長さの対局の数：%1。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>探索中…</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>%1 以上</translation>
    </message>
    <message>
        <source>Counted before the stop: %1.</source>
        <translation>停止までに数えた数：%1。</translation>
    </message>
    <message>
        <source>The game of two passes is one of them.</source>
        <translation>パス二回だけの対局も一つと数えます。</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>約 %1</translation>
    </message>
    <message>
        <source>From %L1 random games. On larger boards such a sample runs far too low. %2</source>
        <translation>ランダムな %L1 局によります。大きな盤では、この標本は大幅に低く出ます。%2</translation>
    </message>
    <message>
        <source>Sampling…</source>
        <translation>標本を抽出中…</translation>
    </message>
    <message>
        <source>%1 cannot move, and loses.</source>
        <translation>%1は打つ手がなく、負けです。</translation>
    </message>
    <message>
        <source>Each goes on until a player cannot move.</source>
        <translation>どの対局も、一方が打てなくなるまで続きます。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Recovery</name>
    <message>
        <source>Some of the last work could not be restored, and its file was set aside. %1</source>
        <translation>前回の作業の一部を復元できなかったため、そのファイルを退避しました。%1</translation>
    </message>
    <message>
        <source>Your work cannot be kept for the next start, so save it yourself. %1</source>
        <translation>作業を次回の起動まで保持できないので、ご自身で保存してください。%1</translation>
    </message>
    <message>
        <source>That work was not saved. It is kept under File, Unsaved work.</source>
        <translation>その作業は保存されていません。「ファイル」の「未保存の作業」に残してあります。</translation>
    </message>
    <message>
        <source>Close without saving?</source>
        <translation>保存せずに閉じますか？</translation>
    </message>
    <message>
        <source>That work is not saved, and it cannot be kept. %1</source>
        <translation>その作業は保存されておらず、残しておくこともできません。%1</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>保存せずに終了しますか？</translation>
    </message>
    <message>
        <source>There is unsaved work, and it cannot be kept for the next start. %1</source>
        <translation>未保存の作業があり、次回の起動まで残しておけません。%1</translation>
    </message>
</context>
<context>
    <name>liberty::ui::RegionsTab</name>
    <message>
        <source>Show me</source>
        <translation>手順を見る</translation>
    </message>
    <message>
        <source>Values of the regions</source>
        <translation>領域の値</translation>
    </message>
    <message>
        <source>Each region cut out as an empty board of its shape.</source>
        <translation>各領域を同じ形の空の盤として切り出したものです。</translation>
    </message>
    <message>
        <source>Sum of regions</source>
        <translation>領域の和</translation>
    </message>
    <message>
        <source>Plays the shortest line in one region that changes what is legal in another.</source>
        <translation>ある領域で打って別の領域の合法手を変える、最短の手順を示します。</translation>
    </message>
    <message>
        <source>Each region with the chains that touch it, which keep only their liberties there.</source>
        <translation>各領域と、それに接する連です。連はその領域内の呼吸点だけを持ちます。</translation>
    </message>
    <message>
        <source>Each region with the stones that touch it.</source>
        <translation>各領域と、それに接する石です。</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>盤全体</translation>
    </message>
    <message>
        <source>The value of the position as it stands.</source>
        <translation>現在の局面そのものの値です。</translation>
    </message>
    <message>
        <source>What the regions are worth side by side, each on a board of its own.</source>
        <translation>各領域を別々の盤に置いて並べたときの値です。</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差</translation>
    </message>
    <message>
        <source>The whole less the sum. The regions add if it is 0.</source>
        <translation>全体から和を引いたものです。0 なら領域は加法的です。</translation>
    </message>
    <message>
        <source>It favours</source>
        <translation>有利な側</translation>
    </message>
    <message>
        <source>Who wins the difference, played as a game.</source>
        <translation>差をゲームとして打ったときの勝者です。</translation>
    </message>
    <message>
        <source>Region %1</source>
        <translation>領域 %1</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>whoever starts</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>nobody: they add</source>
        <translation>なし（加法的）</translation>
    </message>
    <message>
        <source>There is no verdict on an illegal position.</source>
        <translation>合法でない局面には判定がありません。</translation>
    </message>
    <message>
        <source>A verdict needs two regions or more. Wall one off with stones.</source>
        <translation>判定には二つ以上の領域が必要です。石で仕切ってください。</translation>
    </message>
    <message>
        <source>The rule of %1 looks only one step away, so its walled regions always add up to the whole.</source>
        <translation>%1 のルールは隣の点しか見ないので、壁付き領域の和は常に全体と一致します。</translation>
    </message>
    <message>
        <source>A live tie joins the regions. Whether it matters depends on the values.</source>
        <translation>有効な結び付きが領域をつないでいます。影響するかどうかは値によります。</translation>
    </message>
    <message>
        <source>Bare</source>
        <translation>裸</translation>
    </message>
    <message>
        <source>Walled</source>
        <translation>壁付き</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ReplayPage</name>
    <message>
        <source>The start. %1 is to move.</source>
        <translation>開始局面です。%1番です。</translation>
    </message>
    <message>
        <source>%1 is to move.</source>
        <translation>%1番です。</translation>
    </message>
    <message>
        <source>Stones are set up. %1 is to move.</source>
        <translation>石が配置されています。%1番です。</translation>
    </message>
    <message>
        <source>Move %1: %2 passes.</source>
        <translation>%1 手目：%2のパス。</translation>
    </message>
    <message>
        <source>Move %1: %2 at %3, a suicide.</source>
        <translation>%1 手目：%2 %3、自殺手です。</translation>
    </message>
    <message>
        <source>Move %1: %2 at %3.</source>
        <translation>%1 手目：%2 %3。</translation>
    </message>
    <message>
        <source>Move %1: %2 at %3, capturing %4.</source>
        <translation>%1 手目：%2 %3、%4 子を取る。</translation>
    </message>
    <message>
        <source>Gives the record these rules, and keeps all its moves. Undo takes that back.</source>
        <translation>すべての手を残したまま、棋譜をこのルールにします。元に戻せます。</translation>
    </message>
    <message>
        <source>A&amp;nalyse as %1</source>
        <translation>%1として解析(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Count as %1</source>
        <translation>%1として計算(&amp;C)</translation>
    </message>
    <message>
        <source>&lt;h2&gt;Replay&lt;/h2&gt;&lt;p&gt;A record of ordinary Go opens here, at its last move. Step through it with the arrow keys, click a node of the tree, or click a stone to go back to the move that played it. A dot on a node marks a comment.&lt;/p&gt;&lt;p&gt;The two buttons take the whole record to &lt;b&gt;NoGo&lt;/b&gt; or &lt;b&gt;No-pass Go&lt;/b&gt;, where it can be edited and analysed. Programs that play NoGo do not say so in their files, so their games open here too.&lt;/p&gt;&lt;p&gt;Comments can be edited. Saving keeps the variations, the markup, properties that Liberty Lab does not know, and the other games of the file.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;棋譜再生&lt;/h2&gt;&lt;p&gt;通常の囲碁の棋譜はここで開き、最後の手が表示されます。矢印キーで進めるか、ツリーのノードをクリックしてください。石をクリックすると、その石が打たれた手に戻ります。ノードの点はコメントを表します。&lt;/p&gt;&lt;p&gt;二つのボタンで、棋譜全体を &lt;b&gt;NoGo&lt;/b&gt; または&lt;b&gt;パスなし碁&lt;/b&gt;に送り、編集や解析ができます。NoGo を打つプログラムはファイルにそれを記さないので、その棋譜もここで開きます。&lt;/p&gt;&lt;p&gt;コメントは編集できます。保存しても、変化、マークアップ、Liberty Lab が知らないプロパティ、ファイル内のほかの対局は保持されます。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>This is a replay. To play on, take the record to NoGo or No-pass Go.</source>
        <translation>これは棋譜再生です。続きを打つには、棋譜を NoGo かパスなし碁に移してください。</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>%1 手目：%2</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ResultPanel</name>
    <message>
        <source>Views of the result</source>
        <translation>結果の表示</translation>
    </message>
    <message>
        <source>Thermograph</source>
        <translation>サーモグラフ</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>木</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>Open in a new tab</source>
        <translation>新しいタブで開く</translation>
    </message>
    <message>
        <source>Choose a line to see its result, or several to lay their thermographs over each other.</source>
        <translation>行を選ぶと結果が出ます。複数選ぶとサーモグラフを重ねます。</translation>
    </message>
    <message>
        <source>It has the %1. %2</source>
        <translation>%1 です。%2</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ReviewGraph</name>
    <message>
        <source>Black&apos;s chances</source>
        <translation>黒の勝率</translation>
    </message>
    <message>
        <source>Black&apos;s lead in moves (estimate)</source>
        <translation>黒のリード手数 (推定)</translation>
    </message>
    <message>
        <source>hatched: proved</source>
        <translation>網掛け: 証明済み</translation>
    </message>
    <message>
        <source>Graph of the game</source>
        <translation>対局のグラフ</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ReviewPanel</name>
    <message>
        <source>Re&amp;view the game</source>
        <translation>対局を検討(&amp;V)</translation>
    </message>
    <message>
        <source>Previous mista&amp;ke</source>
        <translation>前の悪手(&amp;K)</translation>
    </message>
    <message>
        <source>Next &amp;mistake</source>
        <translation>次の悪手(&amp;M)</translation>
    </message>
    <message>
        <source>Tr&amp;y again</source>
        <translation>打ち直す(&amp;Y)</translation>
    </message>
    <message>
        <source>Sharpen</source>
        <translation>さらに読む</translation>
    </message>
    <message>
        <source>Save the analysis with the game</source>
        <translation>解析を棋譜に保存する</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>検討</translation>
    </message>
    <message>
        <source>Shows the chances through the whole game, and its mistakes.</source>
        <translation>対局全体の勝率と悪手を表示します。</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Goes to the turn of the previous mistake.</source>
        <translation>前の悪手の局面に移ります。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Goes to the turn of the next mistake.</source>
        <translation>次の悪手の局面に移ります。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>打ち直す</translation>
    </message>
    <message>
        <source>Play on from here against the program, in a variation.</source>
        <translation>ここから変化としてプログラムと打ちます。</translation>
    </message>
    <message>
        <source>Thinks longer about each move.</source>
        <translation>各手をさらに長く考えます。</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>悪手</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>実戦</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>改善手</translation>
    </message>
    <message>
        <source>Chances lost</source>
        <translation>失った勝率</translation>
    </message>
    <message>
        <source>No mistake has been found.</source>
        <translation>悪手は見つかっていません。</translation>
    </message>
    <message>
        <source>Reviewing the moves</source>
        <translation>着手を検討中</translation>
    </message>
    <message>
        <source>No verdict yet</source>
        <translation>まだ判定はありません</translation>
    </message>
    <message>
        <source>%1 wins with best play</source>
        <translation>最善を尽くせば%1の勝ち</translation>
    </message>
    <message>
        <source>all (proved)</source>
        <translation>すべて (証明済み)</translation>
    </message>
    <message>
        <source>about %1%</source>
        <translation>約 %1%</translation>
    </message>
    <message>
        <source>There are no moves to review. Play some, or open a game.</source>
        <translation>検討する着手がありません。打つか、棋譜を開いてください。</translation>
    </message>
    <message>
        <source>The line ends here. Click the graph, or choose a mistake.</source>
        <translation>手順はここで終わりです。グラフをクリックするか、悪手を選んでください。</translation>
    </message>
    <message>
        <source>Move %1: %2 played %3.</source>
        <translation>%1 手目: %2は %3 に打ちました。</translation>
    </message>
    <message>
        <source>%1 That threw the win away: %2 is proved to win.</source>
        <translation>%1これで勝ちを逃しました。%2 で勝ちと証明されています。</translation>
    </message>
    <message>
        <source>%1 The estimated chances fell from %2% to %3%, and %4 looks better.</source>
        <translation>%1推定勝率は %2% から %3% に下がりました。%4 の方が良さそうです。</translation>
    </message>
    <message>
        <source>%1 lost the game at move %2, %3. That is proved.</source>
        <translation>%1の敗着は %2 手目の %3 です。これは証明済みです。</translation>
    </message>
    <message>
        <source>No winner is proved at the end of this line.</source>
        <translation>この手順の最後では勝敗は証明されていません。</translation>
    </message>
    <message>
        <source>%1 was provably lost from the start.</source>
        <translation>%1は最初から負けと証明されています。</translation>
    </message>
    <message>
        <source>%1 was provably lost after move %2, and perhaps earlier.</source>
        <translation>%1は %2 手目の後には負けと証明されています。もっと前からかもしれません。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::RulesBox</name>
    <message>
        <source>Game</source>
        <translation>全体</translation>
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
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Save as SGF</source>
        <translation>SGF として保存</translation>
    </message>
    <message>
        <source>SGF files (*.sgf)</source>
        <translation>SGF ファイル (*.sgf)</translation>
    </message>
    <message>
        <source>Some text in %1 did not decode, and saving over it would destroy that text. You can reopen it with an encoding, or save under another name.</source>
        <translation>%1 のテキストの一部を解読できなかったため、上書きするとそのテキストが失われます。文字コードを指定して開き直すか、別の名前で保存できます。</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened here. Saving over it would lose those changes.</source>
        <translation>%1 は、ここで開いた後にディスク上で変更されています。上書きするとその変更が失われます。</translation>
    </message>
    <message>
        <source>Overwrite the file?</source>
        <translation>ファイルを上書きしますか？</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>上書き(&amp;O)</translation>
    </message>
    <message>
        <source>Nothing was saved, and any old file is as it was. %1</source>
        <translation>何も保存されず、元のファイルはそのままです。%1</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 として保存しました。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存しています…</translation>
    </message>
    <message>
        <source>Save the sheet</source>
        <translation>シートを保存</translation>
    </message>
    <message>
        <source>Worksheets and boards side by side (*.calc)</source>
        <translation>ワークシートと並べた盤 (*.calc)</translation>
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
        <translation>上界と下界</translation>
    </message>
    <message>
        <source>%1 is worth %2</source>
        <translation>%1 の値は %2</translation>
    </message>
    <message>
        <source>suicide %1</source>
        <translation>自殺 %1</translation>
    </message>
    <message>
        <source>return %1</source>
        <translation>返し %1</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ShareBar</name>
    <message>
        <source>Black&apos;s chances against White&apos;s</source>
        <translation>黒と白の勝率</translation>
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
        <translation>着手を選択中</translation>
    </message>
    <message>
        <source>Working out the values</source>
        <translation>値を計算中</translation>
    </message>
    <message>
        <source>&amp;Add a board</source>
        <translation>盤を追加(&amp;A)</translation>
    </message>
    <message>
        <source>Play the &amp;sum</source>
        <translation>和を打つ(&amp;S)</translation>
    </message>
    <message>
        <source>Play the &amp;difference</source>
        <translation>差を打つ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>待った(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;End the game</source>
        <translation>対局を終える(&amp;E)</translation>
    </message>
    <message>
        <source>Play all boards at once against the program. A turn is one move on any of them.</source>
        <translation>すべての盤で同時にプログラムと対局します。手番ごとに、どれか一面に一手打ちます。</translation>
    </message>
    <message>
        <source>Play the first board together with the second, whose players are exchanged.</source>
        <translation>一つ目の盤と、黒白を入れ替えた二つ目の盤を合わせて打ちます。</translation>
    </message>
    <message>
        <source>Brings back the boards as they were.</source>
        <translation>盤を元に戻します。</translation>
    </message>
    <message>
        <source>removal of a board</source>
        <translation>盤の削除</translation>
    </message>
    <message>
        <source>The first board of the difference</source>
        <translation>差の一つ目の盤</translation>
    </message>
    <message>
        <source>The second board of the difference</source>
        <translation>差の二つ目の盤</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Your part in the game</source>
        <translation>対局でのあなたの側</translation>
    </message>
    <message>
        <source>as Black, first</source>
        <translation>黒で先手</translation>
    </message>
    <message>
        <source>as Black, second</source>
        <translation>黒で後手</translation>
    </message>
    <message>
        <source>as White, first</source>
        <translation>白で先手</translation>
    </message>
    <message>
        <source>as White, second</source>
        <translation>白で後手</translation>
    </message>
    <message>
        <source>An empty board</source>
        <translation>空の盤</translation>
    </message>
    <message>
        <source>A copy of the last board</source>
        <translation>最後の盤の複製</translation>
    </message>
    <message>
        <source>&lt;h2&gt;Side by side&lt;/h2&gt;&lt;p&gt;Each board has its own game. A click puts or takes a black stone, and a right click a white one. Type a size or rows above a board to replace it. &lt;b&gt;Add a board&lt;/b&gt; also takes the position of any open tab.&lt;/p&gt;&lt;p&gt;In the &lt;b&gt;sum&lt;/b&gt; a turn is one move on any board, and whoever has no move loses. In the &lt;b&gt;difference&lt;/b&gt; the players of the second board are exchanged. Two boards are equal if whoever starts their difference loses: start it yourself, and the program will show why.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;並べて比較&lt;/h2&gt;&lt;p&gt;盤ごとにゲームを選べます。クリックで黒石を、右クリックで白石を置いたり取ったりします。盤の上に大きさや行を入力すると置き換わります。&lt;b&gt;盤を追加&lt;/b&gt;では、開いているタブの局面も使えます。&lt;/p&gt;&lt;p&gt;&lt;b&gt;和&lt;/b&gt;では手番ごとにどれか一面に一手打ち、打てなくなった側が負けます。&lt;b&gt;差&lt;/b&gt;では二つ目の盤の黒白を入れ替えます。差で先手が負けるなら、二つの盤は等しいのです。先手で打ってみると、プログラムが理由を示します。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>change of a board</source>
        <translation>盤の変更</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>盤 %1</translation>
    </message>
    <message>
        <source>Board %1, players exchanged</source>
        <translation>盤 %1、黒白入れ替え</translation>
    </message>
    <message>
        <source>board %1</source>
        <translation>盤 %1</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>並べて比較</translation>
    </message>
</context>
<context>
    <name>liberty::ui::SourceEdit</name>
    <message>
        <source>Text of the lesson file</source>
        <translation>レッスンファイルの本文</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Stepper</name>
    <message>
        <source>Play or pa&amp;use</source>
        <translation>再生／一時停止(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Go to a move</source>
        <translation>指定の手へ移動(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;First move</source>
        <translation>最初の手(&amp;F)</translation>
    </message>
    <message>
        <source>Ten moves back</source>
        <translation>十手戻る</translation>
    </message>
    <message>
        <source>One move &amp;back</source>
        <translation>一手戻る(&amp;B)</translation>
    </message>
    <message>
        <source>One move &amp;on</source>
        <translation>一手進む(&amp;O)</translation>
    </message>
    <message>
        <source>Ten moves on</source>
        <translation>十手進む</translation>
    </message>
    <message>
        <source>&amp;Last move</source>
        <translation>最後の手(&amp;L)</translation>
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
        <translation>再生の速さ（毎秒の手数）です。[ と ] のキーで変えられます。</translation>
    </message>
    <message>
        <source>Type a move number of any length, or a power such as 10^48 or 2^100, and press Enter (Ctrl+G).</source>
        <translation>任意の桁数の手数か、10^48 や 2^100 のような累乗を入力して Enter を押します（Ctrl+G）。</translation>
    </message>
    <message>
        <source>Play back&amp;wards</source>
        <translation>逆再生(&amp;W)</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>遅く</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>速く</translation>
    </message>
    <message>
        <source>All in a minute</source>
        <translation>全体を一分で</translation>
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
        <translation>その手はありません。0～%1 の数を入力してください。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::StonesPlot</name>
    <message>
        <source>Stones on the board over time</source>
        <translation>盤上の石数の推移</translation>
    </message>
    <message>
        <source>The stones on the board over the stretch that the timeline shows. Zoom the timeline in to see every move.</source>
        <translation>タイムラインに表示中の区間での盤上の石数です。拡大すると一手ごとに見られます。</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>stones, at every move</source>
        <translation>石数（一手ごと）</translation>
    </message>
    <message>
        <source>stones, at a sample of %1 moves</source>
        <translation>石数（%1 手の標本）</translation>
    </message>
    <message>
        <source>move</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>lap</source>
        <translation>周</translation>
    </message>
</context>
<context>
    <name>liberty::ui::StoryPanel</name>
    <message>
        <source>This move</source>
        <translation>この手</translation>
    </message>
    <message>
        <source>The empty board</source>
        <translation>空の盤</translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation>%1のパス</translation>
    </message>
    <message>
        <source>%1 plays %2</source>
        <translation>%1が %2 に打つ</translation>
    </message>
    <message>
        <source>%1 plays %2 and captures %3</source>
        <translation>%1が %2 に打ち、%3 子を取る</translation>
    </message>
    <message>
        <source>Gray code</source>
        <translation>グレイコード</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>二進法</translation>
    </message>
    <message>
        <source>The board spells, in %1: %2</source>
        <translation>盤面が%1で表す数：%2</translation>
    </message>
    <message>
        <source>From its highest digit down the board spells %1, which is %2 in %3.</source>
        <translation>盤面は最上位の桁から %1 と読め、%3で %2 です。</translation>
    </message>
    <message>
        <source>On the board: %1 black, %2 white</source>
        <translation>盤上：黒 %1、白 %2</translation>
    </message>
    <message>
        <source>Stones played: %1</source>
        <translation>打たれた石：%1</translation>
    </message>
    <message>
        <source>Laps from the pin: %1.</source>
        <translation>固定した時点からの周数：%1。</translation>
    </message>
    <message>
        <source>Moves from the pin: %1.</source>
        <translation>固定した時点からの手数：%1。</translation>
    </message>
    <message>
        <source>The saved position</source>
        <translation>保存された局面</translation>
    </message>
</context>
<context>
    <name>liberty::ui::StretchDialog</name>
    <message>
        <source>Export a stretch as SGF</source>
        <translation>区間を SGF にエクスポート</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Start after move</source>
        <translation>この手の後から(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Number of moves</source>
        <translation>手数(&amp;N)</translation>
    </message>
    <message>
        <source>The number of moves is a whole number, such as 500 or 10^6.</source>
        <translation>手数は 500 や 10^6 のような整数です。</translation>
    </message>
    <message>
        <source>The file will hold that position and the next %1 moves, for any Go program.</source>
        <translation>ファイルにはその局面と続く %1 手が入り、どの囲碁プログラムでも開けます。</translation>
    </message>
    <message>
        <source>SGF files (*.sgf)</source>
        <translation>SGF ファイル (*.sgf)</translation>
    </message>
    <message>
        <source>The start is LAP:MOVE. The file will hold that position and up to %1 more moves.</source>
        <translation>開始位置は「周:手」で書きます。ファイルには、その局面と最大 %1 手が入ります。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::StudyPage</name>
    <message>
        <source>Pages of Study</source>
        <translation>「研究」のページ</translation>
    </message>
    <message>
        <source>Census</source>
        <translation>全数調査</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>判定条件</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>図鑑</translation>
    </message>
    <message>
        <source>&amp;Copy the board</source>
        <translation>盤をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&lt;h2&gt;Study&lt;/h2&gt;&lt;p&gt;Stones can split a board into regions. The regions &lt;b&gt;add&lt;/b&gt; if their values sum to the value of the whole. A &lt;b&gt;bare&lt;/b&gt; region is cut out as an empty board of its shape; a &lt;b&gt;walled&lt;/b&gt; one keeps the chains that touch it.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Census&lt;/b&gt; values every split board of a family. A click on a heading sorts the table, as does the S key for the current column. A double click or Enter opens a board. The filters apply to the charts and to the export too.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Criteria&lt;/b&gt; asks of each trait whether it is enough for the regions to add, and whether it is needed. &lt;b&gt;Walls&lt;/b&gt; sets the thickness of a wall against its colours. &lt;b&gt;Atlas&lt;/b&gt; shows what is known of the empty boards.&lt;/p&gt;&lt;p&gt;Where the rules look only one step away, as in Col or Cram, walled regions always add.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;研究&lt;/h2&gt;&lt;p&gt;石は盤を領域に分けることがあります。領域の値の和が全体の値に等しいとき、領域は&lt;b&gt;加法的&lt;/b&gt;であるといいます。&lt;b&gt;裸&lt;/b&gt;の領域は同じ形の空の盤として切り出したもの、&lt;b&gt;壁付き&lt;/b&gt;領域は接する連を残したものです。&lt;/p&gt;&lt;p&gt;&lt;b&gt;全数調査&lt;/b&gt;は、族の中の分割されたすべての盤の値を求めます。見出しをクリックするか、現在の列で S キーを押すと表を並べ替えます。ダブルクリックか Enter で盤を開きます。絞り込みはグラフとエクスポートにも適用されます。&lt;/p&gt;&lt;p&gt;&lt;b&gt;判定条件&lt;/b&gt;は、各特徴が加法性に十分か、また必要かを調べます。&lt;b&gt;壁&lt;/b&gt;は壁の厚さと色を比べます。&lt;b&gt;図鑑&lt;/b&gt;は空の盤について分かっていることを示します。&lt;/p&gt;&lt;p&gt;Col や Cram のように隣の点しか見ないルールでは、壁付き領域は常に加法的です。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>First moves</source>
        <translation>初手</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;First moves&lt;/b&gt; is the atlas of no-pass Go and its relatives.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;初手&lt;/b&gt;は、パスなし碁とその仲間の図鑑です。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>値の表</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;Table&lt;/b&gt; lists every legal board of some sizes with its value, or only those that answer a question. Its condition and its columns are expressions of the worksheet, in which &lt;code&gt;board&lt;/code&gt; is the value. Start from one of the examples.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;値の表&lt;/b&gt;は、指定した大きさのすべての合法な盤とその値、または問いに答える盤だけを並べます。条件と列はワークシートの式で、&lt;code&gt;board&lt;/code&gt; が値です。例から始めてください。&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>liberty::ui::SumPlay</name>
    <message>
        <source>%1 has no move on any board, so the program wins.</source>
        <translation>%1 はどの盤にも打てないので、プログラムの勝ちです。</translation>
    </message>
    <message>
        <source>%1 has no move on any board, so you win.</source>
        <translation>%1 はどの盤にも打てないので、あなたの勝ちです。</translation>
    </message>
    <message>
        <source>Your move as %1, on any board.</source>
        <translation>あなた（%1）の番です。どの盤にも打てます。</translation>
    </message>
    <message>
        <source>The program is to move as %1.</source>
        <translation>プログラム（%1）の番です。</translation>
    </message>
    <message>
        <source>The program guessed %1 on board %2.</source>
        <translation>プログラムは推定で盤 %2 の %1 に打ちました。</translation>
    </message>
    <message>
        <source>The program played %1 on board %2, and has a proved win.</source>
        <translation>プログラムは盤 %2 の %1 に打ち、勝ちを証明しています。</translation>
    </message>
    <message>
        <source>The program played %1 on board %2. You can win.</source>
        <translation>プログラムは盤 %2 の %1 に打ちました。あなたは勝てます。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::TableForm</name>
    <message>
        <source>The infinitesimals on short strips, with their atomic weights</source>
        <translation>短い一列盤の無限小と、その原子量</translation>
    </message>
    <message>
        <source>The smallest board worth up</source>
        <translation>値がアップである最小の盤</translation>
    </message>
    <message>
        <source>The hottest board of each size</source>
        <translation>大きさごとの最も熱い盤</translation>
    </message>
    <message>
        <source>The numbers on small boards</source>
        <translation>小さな盤に現れる数</translation>
    </message>
    <message>
        <source>The nimbers on small boards</source>
        <translation>小さな盤に現れるニム数</translation>
    </message>
    <message>
        <source>The period of the empty strips, and where it breaks</source>
        <translation>空の一列盤の周期と、それが崩れる所</translation>
    </message>
    <message>
        <source>Strips with a black stone at one end</source>
        <translation>端に黒石がある一列盤</translation>
    </message>
    <message>
        <source>118 small split boards, of which 24 add</source>
        <translation>分かれた小さな盤 118 面、うち 24 面が加法的</translation>
    </message>
    <message>
        <source>Up to symmetry</source>
        <translation>対称を除く</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>値</translation>
    </message>
    <message>
        <source>any value</source>
        <translation>任意の値</translation>
    </message>
    <message>
        <source>Only the boards of this value, such as ^ or *2.</source>
        <translation>この値の盤だけにします。例: ^ や *2。</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>例: %1</translation>
    </message>
    <message>
        <source>A condition about board (its value), bare and walled (the sums of its regions), regions, stones, rows and columns.</source>
        <translation>board（値）、bare と walled（領域の和）、regions、stones、rows、columns についての条件。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Expressions about the same names, with a semicolon between two.</source>
        <translation>同じ名前を使った式。セミコロンで区切ります。</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>問い</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>大きさ</translation>
    </message>
    <message>
        <source>Rows by columns, as in 1x2..1x9 or 3x3, 3x4.</source>
        <translation>行×列。例: 1x2..1x9 や 3x3, 3x4。</translation>
    </message>
    <message>
        <source>Stones, up to</source>
        <translation>石数の上限</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>Only the strips that come from repeating the part in parentheses.</source>
        <translation>括弧の中を繰り返してできる盤だけにします。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>例</translation>
    </message>
</context>
<context>
    <name>liberty::ui::TablePage</name>
    <message>
        <source>&amp;Make the table</source>
        <translation>表を作る(&amp;M)</translation>
    </message>
    <message>
        <source>Export &amp;CSV…</source>
        <translation>CSV にエクスポート(&amp;C)…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV ファイル (*.csv)</translation>
    </message>
    <message>
        <source>Export &amp;LaTeX…</source>
        <translation>LaTeX 出力(&amp;L)…</translation>
    </message>
    <message>
        <source>LaTeX files (*.tex)</source>
        <translation>LaTeX ファイル (*.tex)</translation>
    </message>
    <message>
        <source>Table of values</source>
        <translation>値の表</translation>
    </message>
    <message>
        <source>Writing the file</source>
        <translation>ファイルを書き込み中</translation>
    </message>
    <message>
        <source>Making the table</source>
        <translation>表を作成中</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>表を書き出す</translation>
    </message>
    <message>
        <source>Rows so far: %L1.</source>
        <translation>ここまでの行数: %L1。</translation>
    </message>
    <message>
        <source>The first %L1 are shown, and an export has all.</source>
        <translation>最初の %L1 行を表示しています。書き出しには全行が入ります。</translation>
    </message>
    <message>
        <source>Incomplete. Rows written to %1: %L2</source>
        <translation>未完了です。%1 に書いた行数: %L2</translation>
    </message>
    <message>
        <source>Rows written to %1: %L2</source>
        <translation>%1 に書いた行数: %L2</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Tabs</name>
    <message>
        <source>Tabs</source>
        <translation>タブ</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Close this tab (Ctrl+W)</source>
        <translation>このタブを閉じる（Ctrl+W）</translation>
    </message>
</context>
<context>
    <name>liberty::ui::TaskPanel</name>
    <message>
        <source>&amp;Try again</source>
        <translation>やり直す(&amp;T)</translation>
    </message>
    <message>
        <source>Show &amp;me</source>
        <translation>答えを見る(&amp;M)</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>課題</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>あなたの答え</translation>
    </message>
    <message>
        <source>Type your answer and press Enter</source>
        <translation>答えを入力して Enter を押してください</translation>
    </message>
    <message>
        <source>Start the task over.</source>
        <translation>課題を最初からやり直します。</translation>
    </message>
    <message>
        <source>Let the engine give the next step.</source>
        <translation>エンジンに次の一歩を示させます。</translation>
    </message>
    <message>
        <source>Not allowed here</source>
        <translation>ここには打てません</translation>
    </message>
    <message>
        <source>The author has set the answer. The engine has not proved it.</source>
        <translation>答えは作者が決めたもので、エンジンは証明していません。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ThermographView</name>
    <message>
        <source>Thermograph</source>
        <translation>サーモグラフ</translation>
    </message>
    <message>
        <source>The thermograph shows where play stops when each move is taxed by the height. At the temperature it no longer matters who starts, and both walls reach the mean.</source>
        <translation>サーモグラフは、一手ごとに高さの分だけ課税したとき、打ち合いがどこで止まるかを示します。温度に達するとどちらが先でも同じになり、両側の壁は平均値に一致します。</translation>
    </message>
    <message>
        <source>The thermograph comes with the value.</source>
        <translation>サーモグラフは値とともに表示されます。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>%1 手目：%2</translation>
    </message>
    <message>
        <source>Drag to go through the game. The wheel zooms, and the right button pans.</source>
        <translation>ドラッグで対局をたどります。ホイールで拡大縮小、右ボタンで移動します。</translation>
    </message>
    <message>
        <source>Lap %1: %2</source>
        <translation>%1 周目：%2</translation>
    </message>
</context>
<context>
    <name>liberty::ui::TinyBoardsPage</name>
    <message>
        <source>&amp;Allow suicide</source>
        <translation>自殺手を許可(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>例(&amp;E)</translation>
    </message>
    <message>
        <source>Clears the board, for your own try at the record.</source>
        <translation>盤を空にして、自分で記録に挑戦します。</translation>
    </message>
    <message>
        <source>&amp;Pass</source>
        <translation>パス(&amp;P)</translation>
    </message>
    <message>
        <source>2x2, situational superko: %1 moves in four quarter turns (after Sensei&apos;s Library)</source>
        <translation>2x2、状況スーパーコウ：四分の一回転を四回で %1 手（Sensei&apos;s Library による）</translation>
    </message>
    <message>
        <source>2x2, situational superko: %1 moves</source>
        <translation>2x2、状況スーパーコウ：%1 手</translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation>局面をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the &amp;moves</source>
        <translation>手順をコピー(&amp;M)</translation>
    </message>
    <message>
        <source>Paste mo&amp;ves</source>
        <translation>手順を貼り付け(&amp;V)</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>On a complete graph every point touches every other: Totally Connected Go.</source>
        <translation>完全グラフでは、どの点もほかのすべての点に接します（完全連結碁）。</translation>
    </message>
    <message>
        <source>%1x%2 grid</source>
        <translation>%1x%2 の格子</translation>
    </message>
    <message>
        <source>Complete graph K%1</source>
        <translation>完全グラフ K%1</translation>
    </message>
    <message>
        <source>Positional superko</source>
        <translation>局面スーパーコウ</translation>
    </message>
    <message>
        <source>Situational superko</source>
        <translation>状況スーパーコウ</translation>
    </message>
    <message>
        <source>Allows a stone that leaves its own chain without a liberty, which removes it.</source>
        <translation>自分の連の呼吸点をなくす石を許可します。その連は取り除かれます。</translation>
    </message>
    <message>
        <source>Move %L1.  Stones played: %L2.  Positions used: %L3.</source>
        <translation>%L1 手目。 打たれた石：%L2。 使用した局面：%L3。</translation>
    </message>
    <message>
        <source>These rules cut the game short. %1</source>
        <translation>このルールでは対局が途中で打ち切られます。%1</translation>
    </message>
    <message>
        <source>Nothing was pasted. The clipboard holds no moves.</source>
        <translation>何も貼り付けられませんでした。クリップボードに手順がありません。</translation>
    </message>
    <message>
        <source>Only the legal start was pasted. %1</source>
        <translation>合法な最初の部分だけを貼り付けました。%1</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>何も貼り付けられませんでした。%1</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>クリア(&amp;L)</translation>
    </message>
    <message>
        <source>Tiny board %1×%2</source>
        <translation>極小の盤 %1×%2</translation>
    </message>
    <message>
        <source>Tiny board K%1</source>
        <translation>極小の盤 K%1</translation>
    </message>
    <message>
        <source>Gives up the turn. Two passes in a row end the game.</source>
        <translation>手番を相手に渡します。パスが二回続くと終局です。</translation>
    </message>
    <message>
        <source>2x3: a longest game, as recorded from our search</source>
        <translation>2x3：最長の対局の一つ（本プログラムの探索による棋譜）</translation>
    </message>
    <message>
        <source>1x8, with suicide: a game through every position, as recorded from our search</source>
        <translation>1x8、自殺手あり：すべての局面を通る対局（本プログラムの探索による棋譜）</translation>
    </message>
    <message>
        <source>Superko and passes</source>
        <translation>スーパーコウとパス</translation>
    </message>
    <message>
        <source>No passes</source>
        <translation>パスなし</translation>
    </message>
    <message>
        <source>Positional: no stone may bring back an earlier position. Situational: only one with the same player to move is forbidden. No passes: superko is positional, and a player who cannot move loses.</source>
        <translation>局面：以前の局面を再現する石は打てません。状況：手番も同じになる場合だけ禁止です。パスなし：局面スーパーコウを使い、打てなくなった側が負けです。</translation>
    </message>
    <message>
        <source>&lt;h2&gt;Tiny boards&lt;/h2&gt;&lt;p&gt;How long can a game of Go last on four points? Play both colours, and pass when one of them should move twice: the right button passes and plays. The &lt;b&gt;superko&lt;/b&gt; rule forbids a stone that brings back an earlier position, so every game ends. The panel says how far yours is from the longest.&lt;/p&gt;&lt;p&gt;With &lt;b&gt;No passes&lt;/b&gt; the players must take turns with their stones, until one cannot move.&lt;/p&gt;&lt;p&gt;On up to four points the &lt;b&gt;game graph&lt;/b&gt; is drawn: every legal position, with the empty board in the middle and one more stone on each ring. A game is a path through it. Point at a position to see where a stone can lead from it, and click one that can come next to play there.&lt;/p&gt;&lt;p&gt;On a &lt;b&gt;complete graph&lt;/b&gt; every point touches every other, so stones are captured only when the board is full.&lt;/p&gt;&lt;p&gt;Moves are copied and pasted as text such as &lt;tt&gt;A1 B2 - B1&lt;/tt&gt;, where - is a pass.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;極小の盤&lt;/h2&gt;&lt;p&gt;四点の盤で、囲碁の一局はどれだけ続くでしょうか。両方の色を打ち、一方が続けて打つべきときはパスしてください。右ボタンはパスしてから打ちます。&lt;b&gt;スーパーコウ&lt;/b&gt;のルールは以前の局面を再現する石を禁じるので、どの対局も終わります。パネルには最長の対局との差が表示されます。&lt;/p&gt;&lt;p&gt;&lt;b&gt;パスなし&lt;/b&gt;では、一方が打てなくなるまで、両者が交互に石を打たなければなりません。&lt;/p&gt;&lt;p&gt;四点までの盤では&lt;b&gt;ゲームグラフ&lt;/b&gt;が描かれます。すべての合法局面が並び、中央が空の盤で、一周外へ行くごとに石が一つ増えます。一局はその中の経路です。局面にポインターを合わせると石一つで進める先が分かり、次に進める局面をクリックするとそこへ打ちます。&lt;/p&gt;&lt;p&gt;&lt;b&gt;完全グラフ&lt;/b&gt;ではどの点もほかのすべての点に接するので、石が取られるのは盤が埋まったときだけです。&lt;/p&gt;&lt;p&gt;手順は &lt;tt&gt;A1 B2 - B1&lt;/tt&gt; のようなテキストでコピーと貼り付けができます。- はパスです。&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>liberty::ui::TotalsPanel</name>
    <message>
        <source>nobody: they add</source>
        <translation>なし（加法的）</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>the starter</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>Bare regions: whom the difference favours</source>
        <translation>裸の領域：差が有利になる側</translation>
    </message>
    <message>
        <source>Walled regions: whom the difference favours</source>
        <translation>壁付き領域：差が有利になる側</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Charts of the totals</source>
        <translation>集計のグラフ</translation>
    </message>
</context>
<context>
    <name>liberty::ui::TurnBar</name>
    <message>
        <source>Hand a prisoner back</source>
        <translation>アゲハマを返す</translation>
    </message>
    <message>
        <source>Take over the first stone</source>
        <translation>初手を自分の石にする</translation>
    </message>
    <message>
        <source>Play a red stone</source>
        <translation>赤石を打つ</translation>
    </message>
    <message>
        <source>In place of a stone, the player to move gives up one prisoner.</source>
        <translation>手番の側が、石を打つ代わりにアゲハマを一つ手放します。</translation>
    </message>
    <message>
        <source>The swap rule: the first stone changes colour, and its player moves again.</source>
        <translation>スワップルール：初手の石の色が変わり、それを打った側がもう一度打ちます。</translation>
    </message>
    <message>
        <source>Makes the next stone red, as the right button does. A stone that captures is red by itself.</source>
        <translation>右ボタンと同じく、次の石を赤にします。石を取る手は自動的に赤になります。</translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <translation>%1のアゲハマ %2</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ValueTableModel</name>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>勝者</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>未定義</translation>
    </message>
    <message>
        <source>true</source>
        <translation>真</translation>
    </message>
    <message>
        <source>false</source>
        <translation>偽</translation>
    </message>
    <message>
        <source>too long to show</source>
        <translation>長すぎて表示できません</translation>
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
        <translation>不明</translation>
    </message>
    <message>
        <source>about %L1 in moves for Black (estimate)</source>
        <translation>黒から見て約 %L1 手（推定）</translation>
    </message>
    <message>
        <source>Sum: %1</source>
        <translation>和: %1</translation>
    </message>
    <message>
        <source>Board %1 less board %2: %3</source>
        <translation>盤 %1 − 盤 %2: %3</translation>
    </message>
    <message>
        <source>The boards are not compared</source>
        <translation>盤は比較されていません</translation>
    </message>
    <message>
        <source>The boards look about even</source>
        <translation>ほぼ互角に見えます</translation>
    </message>
    <message>
        <source>Board %1 looks better for Black</source>
        <translation>盤 %1 のほうが黒に良さそうです</translation>
    </message>
    <message>
        <source>Only values can say which is better in every sum.</source>
        <translation>どの和でも良いのがどちらかは、値でなければ分かりません。</translation>
    </message>
    <message>
        <source>Boards %1 and %2 are equal</source>
        <translation>盤 %1 と盤 %2 は等しい</translation>
    </message>
    <message>
        <source>Either can stand for the other in any sum. Play their difference: whoever starts it loses.</source>
        <translation>どの和でも互いに置き換えられます。差を打ってみてください。先手が負けます。</translation>
    </message>
    <message>
        <source>Neither of boards %1 and %2 is better</source>
        <translation>盤 %1 と盤 %2 に優劣はありません</translation>
    </message>
    <message>
        <source>It depends on what else is in the sum. Play their difference: whoever starts it wins.</source>
        <translation>和にほかに何があるかによります。差を打ってみてください。先手が勝ちます。</translation>
    </message>
    <message>
        <source>Board %1 is better for Black</source>
        <translation>盤 %1 のほうが黒に有利です</translation>
    </message>
    <message>
        <source>Black does at least as well with it in every sum, and better in some.</source>
        <translation>どの和でも黒の結果は悪くならず、良くなる和もあります。</translation>
    </message>
</context>
<context>
    <name>liberty::ui::WallsPage</name>
    <message>
        <source>Walls by thickness and colours</source>
        <translation>厚さと色ごとの壁</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚さ</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>盤の数</translation>
    </message>
    <message>
        <source>No shared
chain</source>
        <translation>共有された
連なし</translation>
    </message>
    <message>
        <source>Add,
bare</source>
        <translation>加法的
（裸）</translation>
    </message>
    <message>
        <source>Add,
walled</source>
        <translation>加法的
（壁付き）</translation>
    </message>
    <message>
        <source>Smallest where the
walled regions do not add</source>
        <translation>壁付き領域が加法的で
ない最小の盤</translation>
    </message>
    <message>
        <source>A wall insulates if the walled regions on its two sides add. A double click opens the board.</source>
        <translation>両側の壁付き領域が加法的なら、その壁は遮断するといいます。ダブルクリックで盤を開きます。</translation>
    </message>
    <message>
        <source>%1 thick, both colours</source>
        <translation>厚さ %1、二色</translation>
    </message>
    <message>
        <source>%1 thick, one colour</source>
        <translation>厚さ %1、一色</translation>
    </message>
    <message>
        <source>all %L1</source>
        <translation>全 %L1</translation>
    </message>
    <message>
        <source>both</source>
        <translation>二色</translation>
    </message>
    <message>
        <source>one</source>
        <translation>一色</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>liberty::ui::WorksheetDialog</name>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 として保存しました。</translation>
    </message>
    <message>
        <source>Make a worksheet</source>
        <translation>練習プリントを作成</translation>
    </message>
    <message>
        <source>Easy: 5 × 7, eyes of 1 and 2 points</source>
        <translation>やさしい：5 × 7、一目と二目の眼</translation>
    </message>
    <message>
        <source>Medium: 7 × 7, eyes of up to 4 points</source>
        <translation>ふつう：7 × 7、四目までの眼</translation>
    </message>
    <message>
        <source>Hard: 9 × 9, eyes of up to 6 points</source>
        <translation>むずかしい：9 × 9、六目までの眼</translation>
    </message>
    <message>
        <source>Making the endings</source>
        <translation>終盤を作成中</translation>
    </message>
    <message>
        <source>The PDF ends with a page of answers.</source>
        <translation>PDF の最後に解答のページが付きます。</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>難易度(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Endings</source>
        <translation>問題数(&amp;E)</translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <translation>練習プリントを保存</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>練習プリント</translation>
    </message>
    <message>
        <source>No-pass Go: count and win</source>
        <translation>パスなし碁：計算して勝つ</translation>
    </message>
</context>
<context>
    <name>liberty::ui::WorksheetPage</name>
    <message>
        <source>Expression</source>
        <translation>式</translation>
    </message>
    <message>
        <source>Calculating</source>
        <translation>計算中</translation>
    </message>
    <message>
        <source>Writing the file</source>
        <translation>ファイルを書き込み中</translation>
    </message>
    <message>
        <source>A name lasts from line to line.</source>
        <translation>名前は後の行でも使えます。</translation>
    </message>
    <message>
        <source>New &amp;worksheet</source>
        <translation>新規シート(&amp;W)</translation>
    </message>
    <message>
        <source>Export &amp;LaTeX…</source>
        <translation>LaTeX 出力(&amp;L)…</translation>
    </message>
    <message>
        <source>Export the worksheet</source>
        <translation>ワークシートを書き出す</translation>
    </message>
    <message>
        <source>LaTeX files (*.tex)</source>
        <translation>LaTeX ファイル (*.tex)</translation>
    </message>
    <message>
        <source>&amp;Run all</source>
        <translation>すべて実行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit the line</source>
        <translation>行を編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Delete the line</source>
        <translation>行を削除(&amp;D)</translation>
    </message>
    <message>
        <source>deletion of a line</source>
        <translation>行の削除</translation>
    </message>
    <message>
        <source>Leave the line as it was</source>
        <translation>行を元のままにする</translation>
    </message>
    <message>
        <source>Name a &amp;tab</source>
        <translation>タブを参照(&amp;T)</translation>
    </message>
    <message>
        <source>No position is open</source>
        <translation>開いている局面がありません</translation>
    </message>
    <message>
        <source>Export LaTeX…</source>
        <translation>LaTeX 出力…</translation>
    </message>
    <message>
        <source>Opens an empty worksheet in a new tab.</source>
        <translation>空のワークシートを新しいタブで開きます。</translation>
    </message>
    <message>
        <source>Writes the lines and their results as a document for pdfLaTeX.</source>
        <translation>行とその結果を pdfLaTeX 用の文書に書き出します。</translation>
    </message>
    <message>
        <source>Runs every line again, with the positions that the tabs show now.</source>
        <translation>タブの現在の局面で、すべての行を実行し直します。</translation>
    </message>
    <message>
        <source>Enter then runs it again, and all lines after it.</source>
        <translation>Enter で、その行と後のすべての行を実行し直します。</translation>
    </message>
    <message>
        <source>Writes the name of an open position. The one that was on show last is also called “board”.</source>
        <translation>開いている局面の名前を書き込みます。最後に表示したものは「board」とも呼びます。</translation>
    </message>
    <message>
        <source>Lines of the worksheet</source>
        <translation>ワークシートの行</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Type an expression and press Enter</source>
        <translation>式を入力して Enter を押してください</translation>
    </message>
    <message>
        <source>&lt;h2&gt;Worksheet&lt;/h2&gt;&lt;p&gt;Type an expression and press Enter. &lt;code&gt;G := {2|*}&lt;/code&gt; gives a name that the later lines can use, and &lt;code&gt;ans&lt;/code&gt; is the last answer. A function is written &lt;code&gt;Heat(G, 1)&lt;/code&gt; or, as in CGSuite, &lt;code&gt;G.Heat(1)&lt;/code&gt;. Tab completes a name, and Up brings back an earlier line.&lt;/p&gt;&lt;p&gt;&lt;code&gt;board&lt;/code&gt; is the position that was on show last, and &lt;b&gt;Name a tab&lt;/b&gt; names any other. A line keeps the position that it was entered with, until you run all lines again.&lt;/p&gt;&lt;p&gt;A chosen line shows its thermograph, its tree and its board. Choose several, with Ctrl or Shift, to lay their thermographs over each other.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;ワークシート&lt;/h2&gt;&lt;p&gt;式を入力して Enter を押します。&lt;code&gt;G := {2|*}&lt;/code&gt; で後の行から使える名前を付けます。&lt;code&gt;ans&lt;/code&gt; は直前の答えです。関数は &lt;code&gt;Heat(G, 1)&lt;/code&gt;、または CGSuite のように &lt;code&gt;G.Heat(1)&lt;/code&gt; と書きます。Tab で名前を補完し、上矢印で前の行を呼び戻します。&lt;/p&gt;&lt;p&gt;&lt;code&gt;board&lt;/code&gt; は最後に表示した局面で、ほかの局面は&lt;b&gt;タブを参照&lt;/b&gt;で指定します。各行は、すべてを実行し直すまで入力時の局面を保ちます。&lt;/p&gt;&lt;p&gt;行を選ぶと、サーモグラフ、木、盤が出ます。Ctrl か Shift で複数選ぶと、サーモグラフを重ねます。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>change of a line</source>
        <translation>行の変更</translation>
    </message>
    <message>
        <source>new line</source>
        <translation>新しい行</translation>
    </message>
    <message>
        <source>Change line %1</source>
        <translation>%1 行目を変更</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>new positions</source>
        <translation>新しい局面</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>Enter runs it again, with the lines after it. Esc leaves it as it was.</source>
        <translation>Enter でこの行と後の行を実行し直します。Esc で元のままにします。</translation>
    </message>
    <message>
        <source>G := board names the position that was on show last. Tab completes a name, and Up brings back a line.</source>
        <translation>G := board で最後に表示した局面に名前を付けます。Tab で補完、上矢印で前の行を呼び戻します。</translation>
    </message>
    <message>
        <source>Written to %1.</source>
        <translation>%1 に書き込みました。</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>ワークシート</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>liberty::ui::ZoomBar</name>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>Zoom the timeline out</source>
        <translation>タイムラインを縮小</translation>
    </message>
    <message>
        <source>Zoom the timeline in</source>
        <translation>タイムラインを拡大</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>Show the whole game on the timeline</source>
        <translation>タイムラインに対局全体を表示</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>段階</translation>
    </message>
    <message>
        <source>Show this stage on the timeline, and then its parts</source>
        <translation>タイムラインにこの段階を、続いてその各部分を表示</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>着手</translation>
    </message>
    <message>
        <source>Show single moves on the timeline</source>
        <translation>タイムラインに一手ずつ表示</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>対数</translation>
    </message>
    <message>
        <source>Logarithmic timeline</source>
        <translation>対数のタイムライン</translation>
    </message>
</context>
<context>
    <name>longgame</name>
    <message>
        <source>Checked the whole game: all %1 moves are legal, and no position repeats.</source>
        <translation>対局全体を検証しました。全 %1 手が合法で、局面の繰り返しはありません。</translation>
    </message>
    <message>
        <source>No move was checked.</source>
        <translation>一手も検証していません。</translation>
    </message>
    <message>
        <source>Checked only moves %1 to %2 before the work ended: they are legal, and no position repeats among them.</source>
        <translation>処理の終了までに %1～%2 手目だけを検証しました。すべて合法で、その間に局面の繰り返しはありません。</translation>
    </message>
    <message>
        <source>The whole game is too long to check. Checked a stretch of %1 moves from move %2: they are legal, and no position repeats among them.</source>
        <translation>対局全体は長すぎて検証できません。%2 手目からの %1 手を検証しました。すべて合法で、その間に局面の繰り返しはありません。</translation>
    </message>
    <message>
        <source>Move %1 is illegal: %2</source>
        <translation>%1 手目は反則です：%2</translation>
    </message>
    <message>
        <source>After move %1 the referee has another position than the one shown.</source>
        <translation>%1 手目の後、審判の局面が表示中の局面と異なります。</translation>
    </message>
    <message>
        <source>There is no move &quot;%1&quot;: this game has the moves 0 to %2.</source>
        <translation>「%1」手目はありません。この対局の手数は 0～%2 です。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>No position repeats: each half plays a game without repetition, and every move takes one of them a stone further.</source>
        <translation>局面は繰り返しません。各半分が繰り返しのない一局を打ち、どの手もその一方を石一つ分進めるからです。</translation>
    </message>
    <message>
        <source>Staged</source>
        <translation>段階式</translation>
    </message>
    <message>
        <source>Black fills the board, White captures with one stone, and they start again. About N² moves on N points.</source>
        <translation>黒が盤を埋め、白が一子で取り、また始めます。N 点で約 N² 手です。</translation>
    </message>
    <message>
        <source>No position repeats: the number of white stones tells the stage, and within a stage Black only adds stones.</source>
        <translation>局面は繰り返しません。白石の数で段階が分かり、段階の中では黒が石を足すだけだからです。</translation>
    </message>
    <message>
        <source>Staged, mirrored</source>
        <translation>段階式（鏡像）</translation>
    </message>
    <message>
        <source>Two staged games with opposite colours share the board, so nobody has to pass. About N²/4 moves on N points.</source>
        <translation>色を逆にした二つの段階式の対局が盤を分け合うので、パスは不要です。N 点で約 N²/4 手です。</translation>
    </message>
    <message>
        <source>Algorithm 1</source>
        <translation>アルゴリズム 1</translation>
    </message>
    <message>
        <source>On one row, a lone white stone is driven into a growing wall, again and again. About N³/12 moves on N points.</source>
        <translation>一列盤で、孤立した白石を伸びていく壁へ何度も追い込みます。N 点で約 N³/12 手です。</translation>
    </message>
    <message>
        <source>No position repeats: the wall tells the level, the leftmost stone beyond it tells the stage, and within a stage Black only adds stones.</source>
        <translation>局面は繰り返しません。壁でレベルが、その先の最も左の石で段階が分かり、段階の中では黒が石を足すだけだからです。</translation>
    </message>
    <message>
        <source>Algorithm 2</source>
        <translation>アルゴリズム 2</translation>
    </message>
    <message>
        <source>For each stone that White&apos;s group gains, a whole staged game is played on the rest of the board. About N³/3 moves on N points.</source>
        <translation>白の一団が一子増えるごとに、盤の残りで段階式の対局を一局打ちます。N 点で約 N³/3 手です。</translation>
    </message>
    <message>
        <source>No position repeats: White&apos;s group tells the level, Black&apos;s stones tell the round, and within a round White only adds stones.</source>
        <translation>局面は繰り返しません。白の一団でレベルが、黒石でラウンドが分かり、ラウンドの中では白が石を足すだけだからです。</translation>
    </message>
    <message>
        <source>Algorithm 2, mirrored</source>
        <translation>アルゴリズム 2（鏡像）</translation>
    </message>
    <message>
        <source>Two games of Algorithm 2 with opposite colours share the board, so nobody has to pass. About N³/24 moves on N points.</source>
        <translation>色を逆にした二つのアルゴリズム 2 の対局が盤を分け合うので、パスは不要です。N 点で約 N³/24 手です。</translation>
    </message>
    <message>
        <source>Binary counter</source>
        <translation>二進カウンター</translation>
    </message>
    <message>
        <source>One row counts in binary, twice over. Each further point doubles the length.</source>
        <translation>一列盤が二進法で二周数えます。一点増えるごとに長さは二倍になります。</translation>
    </message>
    <message>
        <source>No position repeats: the occupied points spell the count, and the colours tell the lap.</source>
        <translation>局面は繰り返しません。石のある点が数を表し、色で何周目かが分かるからです。</translation>
    </message>
    <message>
        <source>Gray code</source>
        <translation>グレイコード</translation>
    </message>
    <message>
        <source>Two combs capture each other in turn, while the points between them count. Each such point doubles the length.</source>
        <translation>二つの櫛が交互に取り合い、その間の点が数を数えます。そのような点一つごとに長さは二倍になります。</translation>
    </message>
    <message>
        <source>No position repeats: the finished group spells a number that never comes back, and the other group only grows.</source>
        <translation>局面は繰り返しません。完成した一団は二度と現れない数を表し、もう一方の一団は増えるだけだからです。</translation>
    </message>
    <message>
        <source>%1 needs one row of %2 to %3 points: 1x%2 to 1x%3.</source>
        <translation>%1には %2～%3 点の一列盤（1x%2～1x%3）が必要です。</translation>
    </message>
    <message>
        <source>%1 needs 1 to %2 rows, 1 to %2 columns and at least 2 points.</source>
        <translation>%1には 1～%2 行、1～%2 列で、2 点以上の盤が必要です。</translation>
    </message>
    <message>
        <source>%1 needs %2 to %3 rows and %4 to %3 columns.</source>
        <translation>%1には %2～%3 行、%4～%3 列の盤が必要です。</translation>
    </message>
    <message>
        <source>The size %1x%2 is not allowed: %3</source>
        <translation>大きさ %1x%2 は使えません：%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size. Write ROWSxCOLUMNS: %2</source>
        <translation>「%1」は大きさではありません。「行数x列数」と書いてください：%2</translation>
    </message>
    <message>
        <source>There is no construction &quot;%1&quot;. The constructions are %2.</source>
        <translation>「%1」という構成法はありません。構成法は %2 です。</translation>
    </message>
    <message>
        <source>Two passes in a row have ended the game.</source>
        <translation>パスが二回続き、終局しています。</translation>
    </message>
    <message>
        <source>%1 is not empty.</source>
        <translation>%1 は空点ではありません。</translation>
    </message>
    <message>
        <source>%1 would be suicide.</source>
        <translation>%1 は自殺手になります。</translation>
    </message>
    <message>
        <source>%1 would repeat the position after move %2.</source>
        <translation>%1 は %2 手目の後の局面を繰り返します。</translation>
    </message>
    <message>
        <source>%1 would repeat the position after move %2, with the same player to move.</source>
        <translation>%1 は %2 手目の後の局面を同じ手番で繰り返します。</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル %1</translation>
    </message>
    <message>
        <source>A lone white stone is driven from right to left.</source>
        <translation>孤立した白石が右から左へ追われます。</translation>
    </message>
    <message>
        <source>White&apos;s wall has %1 stones. A lone white stone is driven towards it from the right.</source>
        <translation>白の壁は %1 子です。孤立した白石が右から壁へ追われます。</translation>
    </message>
    <message>
        <source>Wall stone</source>
        <translation>壁の石</translation>
    </message>
    <message>
        <source>The lone stone has arrived. With this one the wall grows by two.</source>
        <translation>孤立した石が到着しました。この石と合わせて壁は二子伸びます。</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>段階 %1</translation>
    </message>
    <message>
        <source>Black plays at the right end, and White captures.</source>
        <translation>黒が右端に打ち、白が取ります。</translation>
    </message>
    <message>
        <source>Black captures the lone stone and fills %1 points. White captures them, two points further left.</source>
        <translation>黒が孤立した石を取り、%1 点を埋めます。白は二点左でそれらを取ります。</translation>
    </message>
    <message>
        <source>The game on Sensei&apos;s Library ends here</source>
        <translation>Sensei&apos;s Library の対局はここで終わります</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>囲い</translation>
    </message>
    <message>
        <source>Black builds the fence.</source>
        <translation>黒が囲いを作ります。</translation>
    </message>
    <message>
        <source>Last point</source>
        <translation>最後の点</translation>
    </message>
    <message>
        <source>Black fills the last point outside. Only the eye is empty now, and White will capture there.</source>
        <translation>黒が外側の最後の点を埋めます。空いているのは眼だけになり、白はそこに打って取ります。</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>ラウンド %1</translation>
    </message>
    <message>
        <source>White fills the empty points outside, all but one: %1 in this round. Black captures them, and keeps the capturing stone.</source>
        <translation>白が外側の空点を一つ残して埋めます（このラウンドでは %1 点）。黒がそれらを取り、取った石が残ります。</translation>
    </message>
    <message>
        <source>White holds every point but one, and the game is over.</source>
        <translation>白が一点を除くすべての点を占め、終局です。</translation>
    </message>
    <message>
        <source>Black fences off the corner point, and a whole staged game is played outside the fence.</source>
        <translation>黒が隅の点を囲い、囲いの外で段階式の対局を一局打ちます。</translation>
    </message>
    <message>
        <source>White&apos;s group has size %1 and one eye. Black fences it in, and a whole staged game is played outside the fence.</source>
        <translation>白の一団は %1 子で一眼です。黒がそれを囲い、囲いの外で段階式の対局を一局打ちます。</translation>
    </message>
    <message>
        <source>Lap %1</source>
        <translation>%1 周目</translation>
    </message>
    <message>
        <source>The occupied points count in binary, the lowest digit on the left. A carry is a capture.</source>
        <translation>石のある点が、左を最下位として二進法で数えます。繰り上がりは石を取ることです。</translation>
    </message>
    <message>
        <source>The row counts a second time, with the colours swapped.</source>
        <translation>色を入れ替えて、もう一度数えます。</translation>
    </message>
    <message>
        <source>The rightmost stone is at %1, and is worth %2.</source>
        <translation>最も右の石は %1 にあり、%2 を表します。</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>序盤</translation>
    </message>
    <message>
        <source>Black builds its home, a comb. White&apos;s comb will fit into it, and the points between the two are the digits of a number.</source>
        <translation>黒が櫛形の本拠を作ります。白の櫛がそれにかみ合い、間の点が数の各桁になります。</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>ブロック %1</translation>
    </message>
    <message>
        <source>In each block the board changes hands and the count goes on.</source>
        <translation>ブロックごとに盤の持ち主が替わり、数が進みます。</translation>
    </message>
    <message>
        <source>First block</source>
        <translation>最初のブロック</translation>
    </message>
    <message>
        <source>The points between the combs start to count in a Gray code, which changes one digit at a time.</source>
        <translation>櫛の間の点が、一度に一桁だけ変わるグレイコードで数え始めます。</translation>
    </message>
    <message>
        <source>Era %1</source>
        <translation>第 %1 期</translation>
    </message>
    <message>
        <source>The count has reached %1 of its %2 digits. Each era is about as long as all before it.</source>
        <translation>数は全 %2 桁のうち %1 桁に達しました。各期は、それまでの全部とほぼ同じ長さです。</translation>
    </message>
    <message>
        <source>%1 takes over</source>
        <translation>%1が引き継ぐ</translation>
    </message>
    <message>
        <source>%1 builds its comb and fills the digits that %2 lacks. The last stone captures everything, and the number is unchanged.</source>
        <translation>%1が自分の櫛を作り、%2にない桁を埋めます。最後の石ですべてを取り、数は変わりません。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>カウント</translation>
    </message>
    <message>
        <source>%1 gains the digit at %2, and the number goes up by one.</source>
        <translation>%1が %2 の桁を得て、数が一つ増えます。</translation>
    </message>
    <message>
        <source>The walls</source>
        <translation>壁作り</translation>
    </message>
    <message>
        <source>Each player builds a wall across the middle, so that the two halves of the board can play separate games.</source>
        <translation>両者が中央に壁を作り、盤の上下で別々の対局を打てるようにします。</translation>
    </message>
    <message>
        <source>The upper half copies the lower with the colours swapped. Below: %1</source>
        <translation>上半分は色を入れ替えて下半分をまねます。下半分：%1</translation>
    </message>
    <message>
        <source>Black fills every point but one. White will play there and capture everything.</source>
        <translation>黒が一点を除くすべての点を埋めます。白はそこに打ってすべてを取ります。</translation>
    </message>
    <message>
        <source>White&apos;s stone number %1 has captured everything. Black now fills the empty points again, all but one: %2 in this stage.</source>
        <translation>白の %1 個目の石がすべてを取りました。黒は再び空点を一つ残して埋めます（この段階では %2 点）。</translation>
    </message>
    <message>
        <source>A stretch of %1 moves is past the limit of a file, which holds %2.</source>
        <translation>%1 手の区間はファイルの上限（%2 手）を超えています。</translation>
    </message>
    <message>
        <source>The control tells them apart, at %1.</source>
        <translation>制御点で区別できます：%1。</translation>
    </message>
    <message>
        <source>A frozen part tells them apart, at %1.</source>
        <translation>凍結された部分で区別できます：%1。</translation>
    </message>
    <message>
        <source>Only the part that is being filled tells them apart, at %1.</source>
        <translation>埋めている部分だけで区別できます：%1。</translation>
    </message>
    <message>
        <source>%1 and %2 more points</source>
        <translation>%1 ほか %2 点</translation>
    </message>
    <message>
        <source>This is the same moment. Go to any other.</source>
        <translation>同じ時点です。別の時点へ移動してください。</translation>
    </message>
    <message>
        <source>Only a pass lies between them, and a pass changes no point.</source>
        <translation>間にあるのはパスだけで、パスはどの点も変えません。</translation>
    </message>
    <message>
        <source>They differ at %1.</source>
        <translation>異なる点：%1。</translation>
    </message>
    <message>
        <source>Checked only a stretch of %1 moves, in %2 laps: they are legal, and no position repeats among them.</source>
        <translation>%2 周にわたる %1 手の区間だけを検証しました。すべて合法で、その中に局面の反復はありません。</translation>
    </message>
    <message>
        <source>%1 has no laps: its moves are numbered.</source>
        <translation>%1 に周はありません。手には通し番号が付いています。</translation>
    </message>
    <message>
        <source>Halves</source>
        <translation>半分ずつ</translation>
    </message>
    <message>
        <source>Each half of the board is frozen in turn in every legal position, while the other is filled, captured and set up anew.</source>
        <translation>盤の半分を交互にすべての合法局面で凍結し、その間にもう半分を埋め、取り、並べ直します。</translation>
    </message>
    <message>
        <source>No position repeats: the control tells the phase, and the frozen half tells the lap.</source>
        <translation>局面は反復しません。制御点が段階を、凍結された半分が周を示します。</translation>
    </message>
    <message>
        <source>Quarters</source>
        <translation>四分の一ずつ</translation>
    </message>
    <message>
        <source>Each time that one half is frozen, the two quarters of the other play a whole game of Halves.</source>
        <translation>半分が凍結されるたびに、もう半分の二つの四分の一が「半分ずつ」の対局をまるごと打ちます。</translation>
    </message>
    <message>
        <source>No position repeats: the controls tell the phase, the frozen half tells the inner game, and the frozen quarter tells its lap.</source>
        <translation>局面は反復しません。制御点が段階を、凍結された半分が内側の対局を、凍結された四分の一がその周を示します。</translation>
    </message>
    <message>
        <source>%1 needs a square board with an odd side: %2x%2 to %3x%3.</source>
        <translation>%1 には一辺が奇数の正方形の盤が必要です：%2x%2 から %3x%3 まで。</translation>
    </message>
    <message>
        <source>Black builds a comb, and each position is new because stones are only added.</source>
        <translation>黒が櫛を作ります。石は増える一方なので、どの局面も新しい局面です。</translation>
    </message>
    <message>
        <source>%1 fills the rest of the board, and each position is new because %2&apos;s frozen group spells a count that never comes back.</source>
        <translation>%1が盤の残りを埋めます。%2の凍結された一団が二度と現れないカウントを表しているので、どの局面も新しい局面です。</translation>
    </message>
    <message>
        <source>%1 has captured everything, and the position is new because %1 has never stood alone at this count.</source>
        <translation>%1がすべてを取りました。このカウントで%1だけが盤上に残ったことはないので、これは新しい局面です。</translation>
    </message>
    <message>
        <source>%1 adds one stone between the combs, and the position is new because that raises the count by one.</source>
        <translation>%1が櫛の間に石を一つ足します。カウントが一つ増えるので、これは新しい局面です。</translation>
    </message>
    <message>
        <source>A file holds up to %1 moves. Ask for a shorter stretch.</source>
        <translation>一つのファイルに入るのは %1 手までです。もっと短い区間を指定してください。</translation>
    </message>
    <message>
        <source>stones are only added</source>
        <translation>石は増える一方である</translation>
    </message>
    <message>
        <source>the %1 is frozen in a position that it takes only once</source>
        <translation>%1が一度しかとらない局面で凍結されている</translation>
    </message>
    <message>
        <source>the %1 and the %2 are frozen in a pair of positions that comes only once</source>
        <translation>%1と%2が一度しか現れない局面の組で凍結されている</translation>
    </message>
    <message>
        <source>Frozen half</source>
        <translation>凍結された半分</translation>
    </message>
    <message>
        <source>The %1 is filled until one stone can capture it, and each position is new because %2.</source>
        <translation>%1を、一手で取れるようになるまで埋めます。%2ので、どの局面も新しい局面です。</translation>
    </message>
    <message>
        <source>The %1 is set up stone by stone, and each position is new because %2.</source>
        <translation>%1を一石ずつ並べます。%2ので、どの局面も新しい局面です。</translation>
    </message>
    <message>
        <source>Filling the %1</source>
        <translation>%1を埋める</translation>
    </message>
    <message>
        <source>Setting up the %1</source>
        <translation>%1を並べる</translation>
    </message>
    <message>
        <source>Move of the lap</source>
        <translation>周の中の手数</translation>
    </message>
    <message>
        <source>Inner game %1</source>
        <translation>内側の対局 %1</translation>
    </message>
    <message>
        <source>One half is frozen while two quarters play a game.</source>
        <translation>半分が凍結されている間に、二つの四分の一が一局を打ちます。</translation>
    </message>
    <message>
        <source>In each lap two parts of the board move on to their next positions.</source>
        <translation>一周ごとに、盤の二つの部分がそれぞれ次の局面へ進みます。</translation>
    </message>
    <message>
        <source>There is no move &quot;%1&quot;: laps differ in length, so past move %2 a move is given as LAP:MOVE.</source>
        <translation>「%1」という手はありません。周の長さは一定でないため、%2 手目より後は「周:手」で指定します。</translation>
    </message>
    <message>
        <source>There is no lap &quot;%1&quot;: this game has the laps 0 to %2.</source>
        <translation>「%1」という周はありません。この対局の周は 0 から %2 までです。</translation>
    </message>
    <message>
        <source>There is no move &quot;%1&quot;: this lap has the moves 0 to %2.</source>
        <translation>「%1」という手はありません。この周の手は 0 から %2 までです。</translation>
    </message>
    <message>
        <source>left quarter</source>
        <translation>左の四分の一</translation>
    </message>
    <message>
        <source>right quarter</source>
        <translation>右の四分の一</translation>
    </message>
    <message>
        <source>Frozen quarter</source>
        <translation>凍結された四分の一</translation>
    </message>
    <message>
        <source>bottom half</source>
        <translation>下半分</translation>
    </message>
    <message>
        <source>top half</source>
        <translation>上半分</translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation>準備</translation>
    </message>
    <message>
        <source>The legal positions of half the board have to be counted and numbered first. The tables are kept for the next time.</source>
        <translation>まず盤の半分の合法局面を数え、番号を付ける必要があります。表は次回のために保存されます。</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Explore the mathematics of Go-like games.</source>
        <translation>囲碁に似たゲームの数学を探究します。</translation>
    </message>
    <message>
        <source>system, light or dark.</source>
        <translation>system、light、dark のいずれか。</translation>
    </message>
    <message>
        <source>The theme is one of system, light and dark.</source>
        <translation>テーマは system、light、dark のいずれかです。</translation>
    </message>
    <message>
        <source>Give one board, in quotes if it has spaces or bars.</source>
        <translation>盤は一つだけ指定し、空白や縦線を含む場合は引用符で囲んでください。</translation>
    </message>
    <message>
        <source>en, or the machine-made zh_CN or ja.</source>
        <translation>en、または機械翻訳の zh_CN か ja。</translation>
    </message>
    <message>
        <source>The language is one of en, zh_CN and ja.</source>
        <translation>言語は en、zh_CN、ja のいずれかです。</translation>
    </message>
    <message>
        <source>A NoGo position, such as 3x4 or &apos;.X..|.O..&apos;, or a file.</source>
        <translation>3x4 や &apos;.X..|.O..&apos; のような NoGo の局面、またはファイル。</translation>
    </message>
    <message>
        <source>The encoding of the file, such as GB18030.</source>
        <translation>GB18030 など、ファイルの文字コード。</translation>
    </message>
</context>
<context>
    <name>match</name>
    <message>
        <source>%1 has no legal move left.</source>
        <translation>%1にはもう合法手がありません。</translation>
    </message>
    <message>
        <source>%1 resigns.</source>
        <translation>%1は投了しました。</translation>
    </message>
    <message>
        <source>%1 has run out of time.</source>
        <translation>%1は時間切れです。</translation>
    </message>
    <message>
        <source>%1 forfeits. %2</source>
        <translation>%1の反則負けです。%2</translation>
    </message>
    <message>
        <source>The same turn has come three times, and the game is drawn.</source>
        <translation>同じ局面が三度現れたので、引き分けです。</translation>
    </message>
</context>
<context>
    <name>nogo</name>
    <message>
        <source>One part has %1 playable points, and no exact search is tried past %2.</source>
        <translation>着手可能点が %1 個の独立部分があります。%2 個を超えると厳密な探索は行いません。</translation>
    </message>
    <message>
        <source>The regions are independent: no chain is shared, so the walled regions add up to the whole.</source>
        <translation>領域は独立です。共有された連がないので、壁付き領域の和は全体と一致します。</translation>
    </message>
    <message>
        <source>Every tie is slack: each shared chain touches a dead square, so no move reaches from one region to another.</source>
        <translation>結び付きはすべて緩いものです。共有された連はどれも死点に接しているので、ある領域の手が別の領域に及ぶことはありません。</translation>
    </message>
    <message>
        <source>The coupling cancels: a chain is shared, but the walled regions add up to the whole all the same.</source>
        <translation>結合は打ち消し合います。共有された連はありますが、壁付き領域の和は全体と一致します。</translation>
    </message>
    <message>
        <source>The coupling matters: a chain is shared, and the walled regions do not add up to the whole.</source>
        <translation>結合が影響します。共有された連があり、壁付き領域の和は全体と一致しません。</translation>
    </message>
    <message>
        <source>%1 is off the board.</source>
        <translation>%1 は盤外です。</translation>
    </message>
    <message>
        <source>%1 is taken.</source>
        <translation>%1 には石があります。</translation>
    </message>
    <message>
        <source>%1 may not play at %2: the stone would have no liberty.</source>
        <translation>%1は %2 に打てません。その石に呼吸点がなくなります。</translation>
    </message>
    <message>
        <source>%1 may not play at %2: it is the last liberty of %3&apos;s chain at %4.</source>
        <translation>%1は %2 に打てません。%4 にある%3の連の最後の呼吸点です。</translation>
    </message>
</context>
<context>
    <name>nopass</name>
    <message>
        <source>The owner&apos;s loose chain at %1 has no liberty.</source>
        <translation>%1 にある持ち主の離れた連に呼吸点がありません。</translation>
    </message>
    <message>
        <source>The invader&apos;s chain at %1 has no liberty.</source>
        <translation>%1 にある打ち込んだ側の連に呼吸点がありません。</translation>
    </message>
    <message>
        <source>The eye at %1 is too large: it has %2 points, and the limit is %3.</source>
        <translation>%1 の眼は大きすぎます。%2 目ありますが、上限は %3 目です。</translation>
    </message>
    <message>
        <source>The board is too large to search: it has %1 points, and the limit is %2.</source>
        <translation>盤が大きすぎて探索できません。%1 点ありますが、上限は %2 点です。</translation>
    </message>
    <message>
        <source>A sweep takes an empty board, but there is a stone at %1.</source>
        <translation>全局面の走査には空の盤が必要ですが、%1 に石があります。</translation>
    </message>
    <message>
        <source>A sweep takes a board of up to %1 points, and this one has %2.</source>
        <translation>全局面の走査は %1 点までの盤が対象ですが、この盤は %2 点です。</translation>
    </message>
    <message>
        <source>%1 at %2 would be suicide: it captures nothing and has no liberty.</source>
        <translation>%1の %2 は自殺手です。何も取れず、呼吸点もありません。</translation>
    </message>
    <message>
        <source>%1 at %2 would repeat the starting position.</source>
        <translation>%1の %2 は開始局面を繰り返します。</translation>
    </message>
    <message>
        <source>%1 at %2 would repeat the position after move %3.</source>
        <translation>%1の %2 は %3 手目の後の局面を繰り返します。</translation>
    </message>
    <message>
        <source>one eye</source>
        <translation>一眼</translation>
    </message>
    <message>
        <source>shared eye</source>
        <translation>共有された眼</translation>
    </message>
    <message>
        <source>interior point</source>
        <translation>内点</translation>
    </message>
    <message>
        <source>neutral point</source>
        <translation>ダメ</translation>
    </message>
    <message>
        <source>one colour</source>
        <translation>一色</translation>
    </message>
    <message>
        <source>variant</source>
        <translation>変種ルール</translation>
    </message>
    <message>
        <source>A group has fewer than two eyes, so it may be killed.</source>
        <translation>二眼のない一団があり、殺される可能性があります。</translation>
    </message>
    <message>
        <source>An eye borders two or more chains, so it may be false.</source>
        <translation>二つ以上の連に接する眼があり、欠け眼の可能性があります。</translation>
    </message>
    <message>
        <source>An eye has a point away from its wall, so the invader may take the wall&apos;s liberties or start a ko.</source>
        <translation>壁から離れた点のある眼があり、打ち込む側が壁の呼吸点を詰めたりコウを仕掛けたりできます。</translation>
    </message>
    <message>
        <source>A neutral point may be a liberty in a seki, or become an eye.</source>
        <translation>ダメがセキの呼吸点だったり、眼になったりする可能性があります。</translation>
    </message>
    <message>
        <source>A colour has no live stones, so giving up a group may win.</source>
        <translation>生きた石のない色があり、一団を捨てて勝てる可能性があります。</translation>
    </message>
    <message>
        <source>The eyes are valued by a variant of the rules.</source>
        <translation>眼は変種ルールで評価されています。</translation>
    </message>
    <message>
        <source>The eye at %1, of %2 points, has no value yet. %3</source>
        <translation>%1 の眼（%2 点）の値はまだ求まっていません。%3</translation>
    </message>
    <message>
        <source>holes</source>
        <translation>穴</translation>
    </message>
    <message>
        <source>history</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>refuted</source>
        <translation>反証済み</translation>
    </message>
    <message>
        <source>The board is no full rectangle, so filling a last eye may win.</source>
        <translation>盤が完全な長方形ではないため、最後の眼を埋める手で勝てることがあります。</translation>
    </message>
    <message>
        <source>Superko may forbid a move that the count reckons with.</source>
        <translation>計算の前提となる手がスーパーコウで禁じられるかもしれません。</translation>
    </message>
    <message>
        <source>A search has proved another result.</source>
        <translation>探索で別の結果が証明されました。</translation>
    </message>
    <message>
        <source>%1&apos;s %2 is worth %3, on average.</source>
        <translation>%1の%2は、平均で %3 の値です。</translation>
    </message>
    <message>
        <source>%1&apos;s %2 is worth about %3.</source>
        <translation>%1の%2は、約 %3 の値です。</translation>
    </message>
    <message>
        <source>%1 gains about %2 by invading it at %3, even if the stone dies.</source>
        <translation>%1は %3 に打ち込むと、その石が死んでも約 %2 得をします。</translation>
    </message>
    <message>
        <source>The scores leave out the open ground, and the count guesses at it.</source>
        <translation>得点は未確定の場所を含みませんが、計算はそれを見積もっています。</translation>
    </message>
    <message>
        <source>%1 pays for one group: %2 in the count and the stone score.</source>
        <translation>%1は一団分の切り賃 %2 を、計算と石数で払います。</translation>
    </message>
    <message>
        <source>%1 pays for %3 groups: %2 in the count and the stone score.</source>
        <translation>%1は %3 団分の切り賃 %2 を、計算と石数で払います。</translation>
    </message>
    <message>
        <source>%1&apos;s dead stones add %2 to %3&apos;s territory score. In the count they only change the eye.</source>
        <translation>%1の死に石は%3の地に %2 を加えます。計算では眼の値を変えるだけです。</translation>
    </message>
    <message>
        <source>%1 leads by %2 in live stones, which only the area and stone scores count.</source>
        <translation>%1は生き石が %2 個多く、これは面積と石数にだけ入ります。</translation>
    </message>
    <message>
        <source>eye of 1 point at %1</source>
        <translation>%1 の 1 目の眼</translation>
    </message>
    <message>
        <source>eye of %1 points at %2</source>
        <translation>%2 の %1 目の眼</translation>
    </message>
    <message>
        <source>corridor of %1 at %2</source>
        <translation>%2 の %1 目の細い地</translation>
    </message>
    <message>
        <source>block of %1 at %2</source>
        <translation>%2 の %1 目の広い地</translation>
    </message>
    <message>
        <source>The eye at %1, of %2 points, is too large to value exactly in the time.</source>
        <translation>%1 の眼は %2 目あり、大きすぎて時間内に厳密な値を求められません。</translation>
    </message>
    <message>
        <source>dead stones</source>
        <translation>死に石</translation>
    </message>
    <message>
        <source>Which stones are dead is a judgement, not a proof.</source>
        <translation>どれが死に石かは判断であり、証明ではありません。</translation>
    </message>
    <message>
        <source>An invading stone ends as a prisoner, which repays the move that it gained. So an eye is worth its points and its dead stones, as in territory scoring.</source>
        <translation>打ち込んだ石は最後にはアゲハマになり、稼いだ一手を返します。そのため眼の値は、地の計算と同じく、点の数と死に石の数の和です。</translation>
    </message>
    <message>
        <source>The search knows only positional superko.</source>
        <translation>探索が扱えるのは局面に基づく超コウだけです。</translation>
    </message>
</context>
<context>
    <name>pages</name>
    <message>
        <source>No-pass Go</source>
        <translation>パスなし碁</translation>
    </message>
    <message>
        <source>Long games</source>
        <translation>長手数の対局</translation>
    </message>
    <message>
        <source>NoGo</source>
        <translation>NoGo</translation>
    </message>
    <message>
        <source>Count and play</source>
        <translation>計算と対局</translation>
    </message>
    <message>
        <source>Constructions</source>
        <translation>構成法</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Gallery of eyes</source>
        <translation>眼形ギャラリー</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>クイズ</translation>
    </message>
    <message>
        <source>Tiny boards</source>
        <translation>極小の盤</translation>
    </message>
    <message>
        <source>Legal positions</source>
        <translation>合法局面</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>ワークシート</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>並べて比較</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>証明</translation>
    </message>
</context>
<context>
    <name>placement</name>
    <message>
        <source>The stones at %1 and %2 break the rule of %3. %4</source>
        <translation>%1 と %2 の石は %3 のルールに反します。%4</translation>
    </message>
    <message>
        <source>%1 may not play at %2: it touches %3&apos;s stone at %4.</source>
        <translation>%1は %2 に打てません。%4 の%3石に接します。</translation>
    </message>
</context>
<context>
    <name>proof</name>
    <message>
        <source>Proofs are for NoGo on a grid: the checker knows no other rule.</source>
        <translation>証明は格子上の NoGo 専用です。検証器はほかのルールを知りません。</translation>
    </message>
    <message>
        <source>The winner&apos;s move at cell %1 is illegal.</source>
        <translation>セル %1 への勝者の手は反則です。</translation>
    </message>
    <message>
        <source>Nothing shows that the loser&apos;s first position is lost.</source>
        <translation>敗者の最初の局面が負けであることを示すものがありません。</translation>
    </message>
    <message>
        <source>Cell %1 takes no reply, and must have a dash.</source>
        <translation>セル %1 に応手は不要で、ダッシュでなければなりません。</translation>
    </message>
    <message>
        <source>The move at cell %1 has no reply.</source>
        <translation>セル %1 への手に応手がありません。</translation>
    </message>
    <message>
        <source>Nothing shows that the reply %1 wins against the move at cell %2.</source>
        <translation>応手 %1 がセル %2 への手に勝つことを示すものがありません。</translation>
    </message>
    <message>
        <source>A board must be equal rows of X, O, . and #, joined by |.</source>
        <translation>盤は X、O、.、# からなる同じ長さの行を | でつないだものでなければなりません。</translation>
    </message>
    <message>
        <source>A board in a proof may have at most %1 empty points.</source>
        <translation>証明の盤の空点は最大 %1 個です。</translation>
    </message>
    <message>
        <source>A chain has no liberty.</source>
        <translation>呼吸点のない連があります。</translation>
    </message>
    <message>
        <source>“%1” must be a number from 0 to %2.</source>
        <translation>「%1」は 0 から %2 までの数でなければなりません。</translation>
    </message>
    <message>
        <source>Line %1 must be “%2 %3”.</source>
        <translation>%1 行目は「%2 %3」でなければなりません。</translation>
    </message>
    <message>
        <source>There must be one reply or dash for each empty point.</source>
        <translation>空点ごとに応手かダッシュが一つ必要です。</translation>
    </message>
    <message>
        <source>This is no proof: it does not begin with “%1”.</source>
        <translation>これは証明ではありません。「%1」で始まっていません。</translation>
    </message>
    <message>
        <source>The proof has version %1, and this program reads version %2.</source>
        <translation>この証明はバージョン %1 ですが、このプログラムが読めるのはバージョン %2 です。</translation>
    </message>
    <message>
        <source>The proof is cut short: its last line must be “end” and a count.</source>
        <translation>証明が途中で切れています。最後の行は「end」と個数でなければなりません。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目：%2</translation>
    </message>
</context>
<context>
    <name>record</name>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 に書き込めません：%2</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 を読み込めません：%2</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 MB for such a file.</source>
        <translation>%1 は、この種のファイルの上限 %2 MB を超えています。</translation>
    </message>
    <message>
        <source>There is no encoding called &quot;%1&quot;. Common ones are UTF-8, GB18030, Big5, Shift_JIS, EUC-KR and ISO-8859-1.</source>
        <translation>「%1」という文字コードはありません。主なものは UTF-8、GB18030、Big5、Shift_JIS、EUC-KR、ISO-8859-1 です。</translation>
    </message>
    <message>
        <source>Some of the text is not %1, so names and comments may be garbled.</source>
        <translation>テキストの一部が %1 ではないため、名前やコメントが文字化けしている可能性があります。</translation>
    </message>
    <message>
        <source>A second diagram starts at %1. Give one at a time.</source>
        <translation>%1から二つ目の図が始まります。一度に一つだけ指定してください。</translation>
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
        <translation>図の%2に、二つ目の %1 手目があります。</translation>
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
        <translation>図の%2に不明な文字 %1 があります。</translation>
    </message>
    <message>
        <source>The text is past the limit of %1 MB.</source>
        <translation>テキストが上限の %1 MB を超えています。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>GM[%1] at %2 says that this is not a game on a Go board.</source>
        <translation>%2の GM[%1] によれば、これは碁盤のゲームではありません。</translation>
    </message>
    <message>
        <source>This file has version %1 of Liberty Lab&apos;s format, and this program reads up to version %2. It needs a newer Liberty Lab.</source>
        <translation>このファイルは Liberty Lab 形式のバージョン %1 ですが、このプログラムが読めるのは %2 までです。新しい Liberty Lab が必要です。</translation>
    </message>
    <message>
        <source>%1 takes a whole number, not &quot;%2&quot; (%3).</source>
        <translation>%1 には「%2」ではなく整数が必要です（%3）。</translation>
    </message>
    <message>
        <source>The size %1 at %2 is outside the limit of %3x%3.</source>
        <translation>%2の大きさ %1 は、上限の %3x%3 の範囲外です。</translation>
    </message>
    <message>
        <source>The graph at %1 is not a complete graph on one row of points.</source>
        <translation>%1のグラフは、一列の点の上の完全グラフではありません。</translation>
    </message>
    <message>
        <source>The record is past the limit of %1 million nodes.</source>
        <translation>棋譜が上限の %1 百万ノードを超えています。</translation>
    </message>
    <message>
        <source>The record is past the limit of %1 million points set up.</source>
        <translation>棋譜の配置点が上限の %1 百万個を超えています。</translation>
    </message>
    <message>
        <source>%1[%2] at %3 is not a point of the %4x%5 board.</source>
        <translation>%3の %1[%2] は %4x%5 の盤の点ではありません。</translation>
    </message>
    <message>
        <source>There is no game %1 in this SGF text.</source>
        <translation>この SGF テキストに %1 局目はありません。</translation>
    </message>
    <message>
        <source>The file would be past the limit of %1 MB and %2 million nodes.</source>
        <translation>ファイルが上限（%1 MB、%2 百万ノード）を超えてしまいます。</translation>
    </message>
    <message>
        <source>The bracket at %1 is never closed.</source>
        <translation>%1の角括弧が閉じられていません。</translation>
    </message>
    <message>
        <source>SGF does not allow %1 at %2.</source>
        <translation>SGF では%2に %1 を書けません。</translation>
    </message>
    <message>
        <source>This championship record needs a move at %1: B or W, and an empty point from A1 to I9, as in B[E5].</source>
        <translation>この選手権の棋譜は%1に着手が必要です。B[E5] のように、B か W と、A1 から I9 までの空点を書きます。</translation>
    </message>
    <message>
        <source>The diagram has no row of points.</source>
        <translation>図に点の行がありません。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>The diagram does not show all its edges. The board is assumed to end where the diagram does: %1.</source>
        <translation>図に描かれていない辺があります。図の端を盤の端とみなします：%1。</translation>
    </message>
    <message>
        <source>The &apos;?&apos; at %1 leaves open what is on that point. Put X, O or . in its place.</source>
        <translation>%1の「?」では、その点に何があるか決まりません。X、O、. のどれかに置き換えてください。</translation>
    </message>
    <message>
        <source>The caption&apos;s move %1 is left out: its point is not named by a number or a letter of the diagram.</source>
        <translation>説明文の %1 手目は省きました。その点が図の数字や文字で示されていません。</translation>
    </message>
    <message>
        <source>The record&apos;s move %1 is illegal in %2. %3</source>
        <translation>棋譜の %1 手目は%2では反則です。%3</translation>
    </message>
    <message>
        <source>This is none of the forms that Liberty Lab reads: SGF, a $$ diagram, a record of the Chinese NoGo championship, a size such as 3x4, or a typed board such as .X.|O.#</source>
        <translation>Liberty Lab が読める形式ではありません。読めるのは SGF、$$ 図、中国 NoGo 選手権の棋譜、3x4 のような大きさ、.X.|O.# のような文字の盤です</translation>
    </message>
    <message>
        <source>The file ends early, without its closing parenthesis.</source>
        <translation>ファイルが途中で終わっていて、閉じ括弧がありません。</translation>
    </message>
    <message>
        <source>The SGF text ends at %1, inside a property.</source>
        <translation>SGF のテキストが%1で、プロパティの途中で終わっています。</translation>
    </message>
    <message>
        <source>A diagram has no sign for a red stone. Write SGF or a typed board.</source>
        <translation>図には赤石の記号がありません。SGF か文字の盤で書き出してください。</translation>
    </message>
    <message>
        <source>A bowl starts with 0 to %1 prisoners, not as at %2.</source>
        <translation>最初のアゲハマは 0 から %1 個までで、%2 の値は使えません。</translation>
    </message>
    <message>
        <source>%1[%2] at %3 is no kind of move.</source>
        <translation>%3 の %1[%2] は着手の種類ではありません。</translation>
    </message>
</context>
<context>
    <name>redstone</name>
    <message>
        <source>%1&apos;s last stone has been removed.</source>
        <translation>%1の最後の石が取り除かれました。</translation>
    </message>
    <message>
        <source>Redstone is played on a grid.</source>
        <translation>Redstone は格子の盤で打ちます。</translation>
    </message>
    <message>
        <source>A red stone must take a chain&apos;s last liberty, and %1 is none.</source>
        <translation>赤石は連の最後の呼吸点に打つものですが、%1 はそうではありません。</translation>
    </message>
    <message>
        <source>%1&apos;s stone at %2 would have no liberty.</source>
        <translation>%1の石は %2 では呼吸点がありません。</translation>
    </message>
    <message>
        <source>A stone at %1 captures, so it must be a red one.</source>
        <translation>%1 の石は相手を取るので、赤石でなければなりません。</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>NoGo</source>
        <translation>NoGo</translation>
    </message>
    <message>
        <source>No move may leave a chain of either colour without a liberty.</source>
        <translation>どちらの色の連も呼吸点がなくなるような手は打てません。</translation>
    </message>
    <message>
        <source>Col</source>
        <translation>Col</translation>
    </message>
    <message>
        <source>A stone may not touch its own colour.</source>
        <translation>石は同じ色の石に接してはいけません。</translation>
    </message>
    <message>
        <source>Snort</source>
        <translation>Snort</translation>
    </message>
    <message>
        <source>A stone may not touch the other colour.</source>
        <translation>石は異なる色の石に接してはいけません。</translation>
    </message>
    <message>
        <source>Cram</source>
        <translation>Cram</translation>
    </message>
    <message>
        <source>Either player covers two adjacent empty points.</source>
        <translation>どちらも、隣り合う二つの空点を覆います。</translation>
    </message>
    <message>
        <source>No-pass Go</source>
        <translation>パスなし碁</translation>
    </message>
    <message>
        <source>Go without passing: whoever cannot move loses.</source>
        <translation>パスのない囲碁です。打てなくなった側が負けます。</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>囲碁</translation>
    </message>
    <message>
        <source>A chain without a liberty is captured.</source>
        <translation>呼吸点のない連は取られます。</translation>
    </message>
    <message>
        <source>Clobber</source>
        <translation>クロバー</translation>
    </message>
    <message>
        <source>A stone moves onto an adjacent enemy stone, and removes it.</source>
        <translation>石を隣の相手の石の上に動かし、その石を取り除きます。</translation>
    </message>
    <message>
        <source>Domineering</source>
        <translation>ドミニーリング</translation>
    </message>
    <message>
        <source>Black&apos;s dominoes stand upright, and White&apos;s lie flat.</source>
        <translation>黒のドミノは縦に、白のドミノは横に置きます。</translation>
    </message>
    <message>
        <source>%1 may not play %2. %3</source>
        <translation>%1は %2 を打てません。%3</translation>
    </message>
    <message>
        <source>%1 Superko forbids that.</source>
        <translation>%1これはスーパーコウで禁じられています。</translation>
    </message>
    <message>
        <source>%1 With the same player to move, superko forbids that.</source>
        <translation>%1手番も同じなので、スーパーコウで禁じられています。</translation>
    </message>
    <message>
        <source>There is no passing in %1.</source>
        <translation>%1にパスはありません。</translation>
    </message>
    <message>
        <source>A move in %1 places one stone.</source>
        <translation>%1 では一手で石を一つ置きます。</translation>
    </message>
    <message>
        <source>A move in %1 has two adjacent points.</source>
        <translation>%1の着手は隣り合う二つの点からなります。</translation>
    </message>
    <message>
        <source>A position of %1 has no value of its own, since it can come again.</source>
        <translation>%1の局面は再び現れることがあるため、それ自体の値を持ちません。</translation>
    </message>
    <message>
        <source>Liberty Lab does not say who wins %1.</source>
        <translation>Liberty Lab は%1の勝敗を判定しません。</translation>
    </message>
    <message>
        <source>A search in %1 cannot be saved in a checkpoint.</source>
        <translation>%1の探索はチェックポイントに保存できません。</translation>
    </message>
    <message>
        <source>Gonnect</source>
        <translation>Gonnect</translation>
    </message>
    <message>
        <source>Go without passing: join two opposite sides with one chain to win.</source>
        <translation>パスのない囲碁です。向かい合う二辺を一つの連でつなげば勝ちです。</translation>
    </message>
    <message>
        <source>The search has met too long a cycle of captures.</source>
        <translation>探索が長すぎる取り合いの循環に出会いました。</translation>
    </message>
    <message>
        <source>Redstone</source>
        <translation>Redstone</translation>
    </message>
    <message>
        <source>Captures are made with red stones, which stay. Take all the enemy&apos;s stones to win.</source>
        <translation>石は赤石で取り、赤石は盤上に残ります。相手の石をすべて取れば勝ちです。</translation>
    </message>
    <message>
        <source>%1 plays a red stone at %2.</source>
        <translation>%1が %2 に赤石を打ちます。</translation>
    </message>
    <message>
        <source>%1 hands a prisoner back.</source>
        <translation>%1がアゲハマを一つ返します。</translation>
    </message>
    <message>
        <source>%1 takes over the first stone.</source>
        <translation>%1が初手を自分の石にします。</translation>
    </message>
    <message>
        <source>%1 passes.</source>
        <translation>%1がパスします。</translation>
    </message>
    <message>
        <source>%1 with suicide</source>
        <translation>%1（自殺手あり）</translation>
    </message>
    <message>
        <source>%1 with suicide and prisoner return</source>
        <translation>%1（自殺手とアゲハマ返しあり）</translation>
    </message>
    <message>
        <source>%1 with prisoner return</source>
        <translation>%1（アゲハマ返しあり）</translation>
    </message>
    <message>
        <source>%1 has no red stones, and there is one at %2.</source>
        <translation>%1に赤石はありませんが、%2 に一つあります。</translation>
    </message>
    <message>
        <source>The game is over. %1</source>
        <translation>対局は終わっています。%1</translation>
    </message>
    <message>
        <source>%1 has no red stones.</source>
        <translation>%1に赤石はありません。</translation>
    </message>
    <message>
        <source>This game is played without prisoner return.</source>
        <translation>この対局にアゲハマ返しはありません。</translation>
    </message>
    <message>
        <source>%1 has no prisoner to hand back.</source>
        <translation>%1には返せるアゲハマがありません。</translation>
    </message>
    <message>
        <source>This game is played without the swap rule.</source>
        <translation>この対局にスワップルールはありません。</translation>
    </message>
    <message>
        <source>Only the first stone of a game can be taken over, and only at once.</source>
        <translation>自分の石にできるのは対局の初手だけで、その直後に限ります。</translation>
    </message>
    <message>
        <source>%1 has won.</source>
        <translation>%1の勝ちです。</translation>
    </message>
</context>
<context>
    <name>study</name>
    <message>
        <source>Entry %1 of the atlas is damaged.</source>
        <translation>図鑑の項目 %1 が壊れています。</translation>
    </message>
    <message>
        <source>over 10^%1</source>
        <translation>10^%1 超</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>The family has at most %1 arrangements.</source>
        <translation>この族の配置は最大 %1 通りです。</translation>
    </message>
    <message>
        <source>The family has %1 arrangements.</source>
        <translation>この族の配置は %1 通りです。</translation>
    </message>
    <message>
        <source>%1, height %2: every legal wall 1 to %3 thick, with 1 to %4 empty columns a side</source>
        <translation>%1、高さ %2：厚さ 1～%3、両側の空き 1～%4 列のすべての合法な壁</translation>
    </message>
    <message>
        <source>%1 on %2x%3: every set of points that 1 to %4 dominoes can cover</source>
        <translation>%2x%3 の %1：1～%4 個のドミノで覆えるすべての点の集合</translation>
    </message>
    <message>
        <source>%1 on %2x%3: every legal placement of 1 to %4 stones</source>
        <translation>%2x%3 の %1：1～%4 個の石のすべての合法な配置</translation>
    </message>
    <message>
        <source>%1, if it encloses a region</source>
        <translation>%1（領域を囲むもの）</translation>
    </message>
    <message>
        <source>%1 Its boards have up to %2 empty points, and a value past %3 can take very long.</source>
        <translation>%1盤の空点は最大 %2 個で、%3 個を超えると値の計算に非常に時間がかかることがあります。</translation>
    </message>
    <message>
        <source>%1 Its boards have up to %2 points, and a census takes %3 at most.</source>
        <translation>%1盤は最大 %2 点ですが、全数調査は %3 点までです。</translation>
    </message>
    <message>
        <source>symmetric</source>
        <translation>対称</translation>
    </message>
    <message>
        <source>A reflection or rotation maps the board to itself, colours kept.</source>
        <translation>鏡映か回転で、色を保ったまま盤が自分自身に重なります。</translation>
    </message>
    <message>
        <source>no shared chain</source>
        <translation>共有された連なし</translation>
    </message>
    <message>
        <source>No chain has liberties in two regions.</source>
        <translation>二つの領域に呼吸点を持つ連がありません。</translation>
    </message>
    <message>
        <source>no live tie</source>
        <translation>有効な結び付きなし</translation>
    </message>
    <message>
        <source>No shared chain can run out of liberties, so no move reaches into another region.</source>
        <translation>呼吸点がなくなりうる共有された連がないので、手が別の領域に及びません。</translation>
    </message>
    <message>
        <source>two-colour</source>
        <translation>二色</translation>
    </message>
    <message>
        <source>Every chain touches a chain of the other colour.</source>
        <translation>どの連も、異なる色の連に接しています。</translation>
    </message>
    <message>
        <source>spanning</source>
        <translation>横断</translation>
    </message>
    <message>
        <source>A shared chain touches two opposite edges.</source>
        <translation>向かい合う二辺に接する、共有された連があります。</translation>
    </message>
    <message>
        <source>enclosed</source>
        <translation>包囲</translation>
    </message>
    <message>
        <source>A region touches no edge.</source>
        <translation>どの辺にも接しない領域があります。</translation>
    </message>
    <message>
        <source>Boards written to %1: %2</source>
        <translation>%1 に書き出した盤：%2</translation>
    </message>
    <message>
        <source>%1 has no walls: they need single stones that stay where they are.</source>
        <translation>%1に壁はありません。壁には、その場に留まる単独の石が必要です。</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;: %2</source>
        <translation>「%1」: %2</translation>
    </message>
    <message>
        <source>A table takes expressions, and no definitions.</source>
        <translation>表に使えるのは式だけで、定義は使えません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no value.</source>
        <translation>「%1」は値ではありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no condition. One would be: board == ^</source>
        <translation>「%1」は条件ではありません。条件の例: board == ^</translation>
    </message>
    <message>
        <source>From %1 the outcomes repeat with period %2</source>
        <translation>%1 から勝敗は周期 %2 で繰り返します</translation>
    </message>
    <message>
        <source>From %1 the values repeat with period %2</source>
        <translation>%1 から値は周期 %2 で繰り返します</translation>
    </message>
    <message>
        <source>From %1 the values repeat with period %2, adding %3 each time</source>
        <translation>%1 から値は周期 %2 で、毎回 %3 を加えて繰り返します</translation>
    </message>
    <message>
        <source>%1, until the pattern breaks at %2.</source>
        <translation>%1。この規則は %2 で崩れます。</translation>
    </message>
    <message>
        <source>%1, as far as this table goes. That is no proof for longer strips.</source>
        <translation>%1。ただしこの表の範囲でのことで、より長い盤についての証明ではありません。</translation>
    </message>
    <message>
        <source>Rows: %1. Boards looked at, up to symmetry: %2.</source>
        <translation>行数: %1。調べた盤（対称を除く）: %2。</translation>
    </message>
    <message>
        <source>Rows: %1. Boards looked at: %2.</source>
        <translation>行数: %1。調べた盤: %2。</translation>
    </message>
    <message>
        <source>Incomplete: this covers only the boards that were finished.</source>
        <translation>未完了: 計算が終わった盤だけが対象です。</translation>
    </message>
    <message>
        <source>Rows in which %1 holds: %2.</source>
        <translation>%1 が成り立つ行: %2。</translation>
    </message>
    <message>
        <source>Boards left out because the condition is undefined: %1. %2</source>
        <translation>条件が未定義のため除いた盤: %1。%2</translation>
    </message>
    <message>
        <source>No period shows in the values.</source>
        <translation>値に周期は見られません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no size. Sizes are written as 1x2..1x9 or 3x3,3x4.</source>
        <translation>「%1」は大きさではありません。1x2..1x9 や 3x3,3x4 のように書きます。</translation>
    </message>
    <message>
        <source>The boards of a table have %1 points at most, and %2 has more.</source>
        <translation>表の盤は %1 点までですが、%2 はそれを超えます。</translation>
    </message>
    <message>
        <source>In %1 the rows or the columns go down. Put the smaller size first.</source>
        <translation>%1 では行か列が減っています。小さいほうを先に書いてください。</translation>
    </message>
    <message>
        <source>Every board</source>
        <translation>すべての盤</translation>
    </message>
    <message>
        <source>The smallest board</source>
        <translation>最小の盤</translation>
    </message>
    <message>
        <source>The hottest board of each size</source>
        <translation>大きさごとの最も熱い盤</translation>
    </message>
    <message>
        <source>The largest nimber of each size</source>
        <translation>大きさごとの最大のニム数</translation>
    </message>
    <message>
        <source>The numbers that occur</source>
        <translation>現れる数</translation>
    </message>
    <message>
        <source>The nimbers that occur</source>
        <translation>現れるニム数</translation>
    </message>
    <message>
        <source>Whether the strips repeat</source>
        <translation>一列盤が繰り返すか</translation>
    </message>
    <message>
        <source>%1: %2 on %3</source>
        <translation>%1: %3 の %2</translation>
    </message>
    <message>
        <source>%1, of the family %2</source>
        <translation>%1、系列 %2</translation>
    </message>
    <message>
        <source>%1, with up to %2 dominoes</source>
        <translation>%1、ドミノ %2 枚まで</translation>
    </message>
    <message>
        <source>%1, with up to %2 stones</source>
        <translation>%1、石 %2 個まで</translation>
    </message>
    <message>
        <source>%1, up to symmetry</source>
        <translation>%1、対称を除く</translation>
    </message>
    <message>
        <source>%1, worth %2</source>
        <translation>%1、値 %2</translation>
    </message>
    <message>
        <source>%1, where %2</source>
        <translation>%1、条件 %2</translation>
    </message>
    <message>
        <source>A family of strips has no holes, and a part in parentheses that is repeated, as in X(.)O.</source>
        <translation>系列に穴は使えず、X(.)O のように繰り返す部分を括弧に入れます。</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>全体</translation>
    </message>
</context>
<context>
    <name>text</name>
    <message>
        <source>column %1</source>
        <translation>%1 桁目</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>%1 行 %2 桁目</translation>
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
        <translation>この盤の対局は数え切れません。その数の推定はできます。</translation>
    </message>
    <message>
        <source>This board is out of reach: it has %1 points, and games are counted and searched on up to %2.</source>
        <translation>この盤は計算範囲外です。%1 点ありますが、対局の数え上げと探索は %2 点までです。</translation>
    </message>
    <message>
        <source>This count is out of reach: the shorter side has %1 points, and past %2 the border states fit in no memory.</source>
        <translation>この数え上げは計算範囲外です。短辺が %1 点ありますが、%2 点を超えると境界の状態がメモリーに収まりません。</translation>
    </message>
    <message>
        <source>Counting the longest games of this board is out of reach.</source>
        <translation>この盤の最長の対局は数え切れません。</translation>
    </message>
    <message>
        <source>Move %1 is neither a point of this board nor - for a pass.</source>
        <translation>%1 手目は、この盤の点でも、パスを表す - でもありません。</translation>
    </message>
    <message>
        <source>The game is over: both players have passed.</source>
        <translation>両者がパスし、終局しています。</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>%1 手目：%2</translation>
    </message>
    <message>
        <source>A symmetric game is sought on one row of three points or more, with passes and positional superko.</source>
        <translation>対称な対局を探せるのは、三点以上の一列の盤で、パスがあり、局面スーパーコウを使う場合です。</translation>
    </message>
    <message>
        <source>The search has found no symmetric game.</source>
        <translation>探索では対称な対局が見つかりませんでした。</translation>
    </message>
</context>
<context>
    <name>work</name>
    <message>
        <source>Stopped on request.</source>
        <translation>要求により停止しました。</translation>
    </message>
    <message>
        <source>The time limit of %1 s was reached.</source>
        <translation>制限時間の %1 秒に達しました。</translation>
    </message>
    <message>
        <source>The system has no more memory to give.</source>
        <translation>システムのメモリーが不足しています。</translation>
    </message>
    <message>
        <source>The memory cap of %1 MB was reached.</source>
        <translation>メモリーの上限 %1 MB に達しました。</translation>
    </message>
</context>
</TS>
