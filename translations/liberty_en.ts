<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>AnatomyOverlay</name>
    <message>
        <source>Roles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is frozen, what is being filled, and the control.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frozen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frozen: it holds the count, and nothing here changes for now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>being filled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Being filled: the next stones go here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The control: it tells which part is frozen, and what the other is doing.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BestMovesOverlay</name>
    <message>
        <source>Best moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the player to move does best, and what that move takes from the player&apos;s store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins here, as search has proved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the estimate, %1&apos;s move here %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s move here %2, and wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s move here %2, and loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>looks best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best move by trial games, or by a count that is not exact.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CandidatesOverlay</name>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>estimated best, in %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>proved win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player to move wins by playing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins at %2. That is proved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves that look best, with the player&apos;s estimated chances after each. Point at one to see the play that may follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %2, %1&apos;s chances are about %3%.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CapturesOverlay</name>
    <message>
        <source>Captures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captured stones fade away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>captured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last move took this stone off the board.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CheckWords</name>
    <message>
        <source>The file was not checked to its end. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine confirms the file&apos;s claims (%1) and tasks (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks that rest on the author&apos;s word: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ComparisonOverlay</name>
    <message>
        <source>proof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These points are enough to tell the two moments apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>also differs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This point differs from the pinned moment too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty at the pinned moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black at the pinned moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White at the pinned moment</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CouplingOverlay</name>
    <message>
        <source>Coupling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shared chain has liberties in several regions, and ties them together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared by regions %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DigitsOverlay</name>
    <message>
        <source>Digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The digits of the number that the board spells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>digit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digit %1 of %2, from the lowest</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EndingExamples</name>
    <message>
        <source>Counting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eyes are moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The group tax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invade the big eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two halves make a move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won by an infinitesimal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the count fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group with one eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A false eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seki</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bent three in the corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall in atari</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A random ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1 × %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A finished game of Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The relatives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ending with suicide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ending with prisoner return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prisoner return on 9 × 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gonnect on 9 × 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deadlock in Gonnect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redstone on 9 × 9</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>When regions add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A coupling that matters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A coupling that cancels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slack tie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No shared chain, yet the bare regions do not add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thin wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thick wall is worth the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two colours insulate a strip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two colours do not insulate two rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endgames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An endgame on 9×9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An endgame on 19×19</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty strips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty rectangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Col: the wall that matters in NoGo does not here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Col: half a move for White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snort: a hot game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cram: every value is a nimber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Domineering: Black lays upright, White flat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clobber: every value is infinitesimal</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExhibitOverlay</name>
    <message>
        <source>%1&apos;s best first move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other move of this player in the eye is better, whatever else is on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 here leaves %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EyeWords</name>
    <message>
        <source>from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stops from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>≈ %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 … %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gains %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>costs %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: above %2, and below every number above %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: below %2, and above every number below %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EyesOverlay</name>
    <message>
        <source>Eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An eye is a store of moves. Its value says how many its owner gets out of it, less the opponent&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White&apos;s eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either player can spend a move here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To %1 this eye is worth %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black&apos;s eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>neutral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dead stone is part of the eye that it lies in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in doubt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chain lives in some trial games and dies in others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>≈ %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ForecastWords</name>
    <message>
        <source>The game looks even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 seems to be ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ahead by about 1 move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ahead by about %2 moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimated, not proved: the program gives %1 a chance of %2%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Casual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Club player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search has proved that neither player can force a win: play can go on for ever.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Frames</name>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HandGameOverlay</name>
    <message>
        <source>forbidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player to move may not put a stone here. Point at it for the reason.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LastTurnOverlay</name>
    <message>
        <source>%1 passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>last stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stone that was played last.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LegalityOverlay</name>
    <message>
        <source>Legality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points where only one player, or nobody, may play.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LengthText</name>
    <message>
        <source>about %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>over %1 stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proved lower bound: %1 stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves
%2 stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stones and %2 passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in %2 laps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 times the age of the universe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a move a second: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a move a second: over %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LibertiesOverlay</name>
    <message>
        <source>Liberties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A liberty is an empty point next to a chain. No chain may lose its last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>liberties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many empty points the chain touches. Point at it to see them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>last liberty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponent may not play on this chain&apos;s only liberty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chain has %1 liberties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liberties of this chain: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MarksOverlay</name>
    <message>
        <source>What the eye is worth to its owner, in moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>part, with its value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move elsewhere can affect a part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black&apos;s eye, with its value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White&apos;s eye</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MistakeOverlay</name>
    <message>
        <source>mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game went on with this move, which cost the player much.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The move that the review prefers to the mistake.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MoveNumbers</name>
    <message>
        <source>%1 passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MovesOverlay</name>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the player to move wins and loses, with best play afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>winning move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player to move wins by playing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>losing move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After this move the opponent can force a win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The value after it is %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OwnershipOverlay</name>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An estimate of who will take each point. The larger the square, the likelier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>likely Black&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>likely White&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is likelier to take this point, by about %2%.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PartsOverlay</name>
    <message>
        <source>Parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A part is a set of playable points that no move elsewhere can affect. The values of parts always add.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>part, with its value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This part is worth %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{…}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RegionsOverlay</name>
    <message>
        <source>Regions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work that is closed before it is saved is kept here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Older…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Signs</name>
    <message>
        <source>Black only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black may play here, and White may not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White may play here, and Black may not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dead square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither player may play here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A region is a connected set of empty points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A live tie: the chain can run short of liberties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slack tie: the chain touches a dead square, so it never runs out of liberties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>live tie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slack tie</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StandingOverlay</name>
    <message>
        <source>red stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It belongs to nobody, needs no liberty, and stays for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A red stone may go here: click with the right button, or press Z first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableFigure</name>
    <message>
        <source>Further rows: %L1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>long form, stops %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ThermographPainter</name>
    <message>
        <source>Black starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>← for Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for White →</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>temperature %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: mean %2, temperature %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ValueCopy</name>
    <message>
        <source>Copy the value as te&amp;xt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the value as &amp;LaTeX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value is too long for one formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the value for CG&amp;Suite</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ValueWords</name>
    <message>
        <source>True</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is exact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Exactly: mean %2, temperature %3, stops %4 and %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>atomic weight %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reduced form %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the last move is at stake, and it counts like so many ups. A total of 2 in a sum wins for Black whoever starts, and −2 for White.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is infinitesimal, with no atomic weight. Any number beside it decides the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count it as that number, and play elsewhere first. The infinitesimal that is left only settles a tie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play for the score as in this simpler game. The two differ by an infinitesimal, which only settles a tie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without its infinitesimals it still has %L1 subgames, so play by its temperature.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Nobody may pass, and whoever must fill one of two last eyes loses. Count each board: Black&apos;s eyes less White&apos;s, with a tax of two for each group. Then find a winning move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. The count is %2. %3 wins at %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 − %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2 to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count: ________    Move: ______</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>board</name>
    <message>
        <source>A board of %1x%2 is outside the limits: each side has 1 to %3 points, or up to %4 on a strip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That size is past the limit of %1x%1, or 1x%2 for a strip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no board here. Give a size such as 3x4, or rows of X, O, . and # joined by |.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows differ in length: row %1 from the top (%2) has length %3, but the first has length %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown character %1 at %2. A board has X (Black), O (White), . (empty) and # (off the board).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is over 1 MB, too long for a board of at most %1x%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s chain at %2 has no liberty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calc</name>
    <message>
        <source>The eye %1 has no one value, because play in it can cycle. &quot;liberty eye&quot; gives its bounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board has no exact count. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board has no one value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no such option.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A position is written as nogo(.X...), with the name of its game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This position of %1 has no value: it is not down to the filling of eyes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A worksheet has %1 MB at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %1 boards can stand side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A worksheet has %1 lines at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has version %1 of its format, and needs a newer Liberty Lab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That move gives up a group. In a sum it counts as no move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names a position that is open in the window, and there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cgt</name>
    <message>
        <source>A number overflows: numbers stay below 2^63, with denominators up to 2^62.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black wins, whoever starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White wins, whoever starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever starts wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever starts loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is past the limit of %1 moves deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nimber is past the limit of *%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The store of games is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an operator or the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a multiple of down, and cannot be defined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression is nested past the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;,&apos;, &apos;|&apos; or &apos;}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These braces need a bar between Left&apos;s options and Right&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is unclear which bar divides the game: add braces or a bar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name &apos;%1&apos; is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game is cooled by a number that is not negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression is past the limit of 1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a fraction such as 1/2, not a decimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The denominator of a fraction must be a power of two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected %1, but the expression ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over and under do not cancel. Their sum has no one value: both players can pass for ever, and the game is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over and under can be added, negated and compared, but only a short game can stand here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This infinitesimal has no atomic weight: no multiple of up acts as it does. Only an all-small game is sure to have one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an infinitesimal has an atomic weight, and this game has the stops %1 and %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game is wanted here, but this is true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game is wanted here, but this is a list. L[1] is the first of L.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole number is wanted here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something true or false is wanted here, such as a comparison.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a function, and needs its argument in parentheses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a game of the form {0 | H}, such as up, has powers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A power is from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit of a Norton product must be greater than 0. With any other, equal games could have unequal products.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second game of an ordinal sum must be born by day %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name of a function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This function is written %1(%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game is multiplied by a whole number. For any other, use NortonProduct.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list is past the limit of %1 games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list has no item %1: its size is %2, and it is counted from 1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>checkpoint</name>
    <message>
        <source>It is damaged or is no checkpoint: its JSON breaks at byte %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is no checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has format version %1, and this release reads version %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged: its content does not match its checksum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is for another board or first player: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>command</name>
    <message>
        <source>Cannot go on from %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search did not end within %1 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no stone at %1 to mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no option of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no file of the kind %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs another version of Liberty Lab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged: its checksum does not match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged, or is no file of the kind %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two results disagree about %1. One is in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds the jobs of another question. Choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no game, mover and board.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>figure</name>
    <message>
        <source>Cannot make a folder in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give two moves in order, from 0 to the end of the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A frame takes one move or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is more than %1 frames. Take fewer moves, or more per frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A part is given by two corners of this board, such as A1 and %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot tell the format of %1. The name must end in .png, .svg, .pdf or .tex.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>functions</name>
    <message>
        <source>The value of a position of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count of a settled ending of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of an eye in no-pass Go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many ups an infinitesimal is worth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of the longest run of moves in the canonical form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game itself, since every result is in canonical form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game with a tax of t on each move, until it is a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of distinct games in the canonical form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cooled by its own temperature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game with a bonus of t for each move, except in numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list of what each move gains for its player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether both players can move whenever one of them can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the game has an atomic weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether both stops are 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the game is a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the game is one of 0, *, *2 and so on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the game is a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the game is a number plus an infinitesimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list of what each of Black&apos;s moves gains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list of Black&apos;s moves in the canonical form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number that best play reaches when Black starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each copy is worth in a sum of many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The negative of Tiny(G).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G copies of the positive game U, even if G is no integer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G : H, in which a move in the canonical form of G wipes out H.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game with s in place of 1, and a bonus of t for each move outside integers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nth power of a game {0 | H}. For up, it is also written ^&lt;n&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum of the first n powers. For up, it is also written ^[n].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The simplest game that differs by only an infinitesimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list of what each of White&apos;s moves gains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list of White&apos;s moves in the canonical form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number that best play reaches when White starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of games in a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much a move gains. It is negative for a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game {0 || 0 | -G}, which for a positive number G is far below up.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gonnect</name>
    <message>
        <source>%1 has joined two opposite sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gonnect needs a grid of at least 2×2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both players have joined two sides, but the game ends with the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2 would take the ko back at once, and bring back the position before the last move.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gtp</name>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused “%2”, saying “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 printed “%2” after “%3”, which is no reply of the Go Text Protocol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ended without answering “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ended without answering “%2”. Its last words were “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer “%2” within %3 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Go Text Protocol knows only boards of up to 25×25, without holes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Go Text Protocol cannot set up a position of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered “%2”, which is no move on this board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 played an illegal move. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not play on %2×%3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no command. Give a program and its arguments, with quotes round any that has a space or a sign of the shell.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobs</name>
    <message>
        <source>Internal error: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lesson</name>
    <message>
        <source>The lesson says %1, but %2 is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This task has no solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A place is two numbers up to %1, but found &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no lesson here. A file starts with @course, @lesson and @page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs something after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This belongs on a page, after @lesson and @page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page needs a @board before this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This release reads lesson files of format %1 only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file holds one @course.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>@course must come first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lesson has no @page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A @page belongs to a @lesson.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only go and no-pass are played on graphs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edge joins two different points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A page has one board, before its marks, moves and task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph has %1 points, but the board has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves cannot follow a construction or a task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mark needs at least one point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be shown in this page&apos;s game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A page has one task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A task is written as in &apos;@task win: Black to play&apos; or &apos;@task answer board: What is it worth?&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This task does not suit the page&apos;s game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task &apos;next&apos; needs a @construction. Other tasks on the board start from @board and @after alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson file may have up to 1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play can cycle there, so it has two bounds and no one value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page has no board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That board has no count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value is wanted, not a comparison.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no move, and loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could only fill one of two last eyes, and resigns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 In the end %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That fills one of two last eyes, and gives up the group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right: that move wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an empty point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No: %1 may play there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is legal, but the construction goes on with %1 at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right: that is how it goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right. The next stone is %1&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done: %1 stones, and no position twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither colour can play, so the game ends at stone %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stones so far: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The construction does not have so many stones left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right: the chain had no other liberty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That captures nothing. Look for a chain with one liberty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No: it is more than that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No: it is less than that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No: it is neither more nor less than that, yet not the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, that is not it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A claim is written [[what is shown = fact]].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not closed by %2 on the same line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A page may have up to %1 moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The empty board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1: %2 plays %3. %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1: %2 passes. %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine cannot prove who wins here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a whole number from 1 to %1, but found &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has no point &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is none of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From here it cannot be done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That fact is not for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This task needs at least one answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have won. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The game can no longer be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 You can win by force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 By the engine&apos;s estimate, %2 leads by about %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right, says the author.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not the author&apos;s answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The author&apos;s answer is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>@game must come before the page&apos;s rules and board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>@rules and @bowls must come before the page&apos;s board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stakes of a fight are a black stone and a white one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That fact needs a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That loses: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That only draws: play can go on for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still winning. %1 Your move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 of this construction cannot be counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this board %1 takes too long to prepare for a lesson.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::AnswerPanel</name>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stops are the numbers that best play reaches when Black starts and when White does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean is what the position is worth on average, in moves for Black.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The temperature is how much a move here gains. It is negative for a number, where a move only costs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value lists Black&apos;s best moves before the bar and White&apos;s after it. A number counts spare moves for Black, and * is one move for either player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a legal position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins moving first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses moving first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winner is not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The analysis waits until every chain has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The analysis waits until that is put right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The value is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A form of %L1 subgames. The Form tab opens it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies the value as text that the calculator reads. A very long one is copied with a line for each subgame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stops %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>temperature %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best for %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A proof is usually in reach once the largest part has %1 playable points or fewer. Here it has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value takes far longer than the winner. It is usually in reach once the largest part has %1 playable points or fewer. Here it has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole form has %L1 subgames.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::AtlasPage</name>
    <message>
        <source>Values of the empty strips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty boards by rows and columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with period 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NoGo on empty strips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NoGo on empty rectangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>quoted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>long form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values seem to repeat in threes, until the strip of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>second wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is out of the atlas&apos;s reach, and we know of no published result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left stop %1, temperature %2. Subgames in the canonical form: %L3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quoted: this outcome is published, and was not computed for the atlas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact, and computed by this program. A click on the board opens it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows down, columns across. Shaded cells were computed by this program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hatched ones are quoted from Martin Müller&apos;s group at the University of Alberta.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1x%2 a first move at %3 wins. Proving that took %L4 million nodes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::Badge</name>
    <message>
        <source>exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>estimate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proved by a complete calculation. Nothing is rounded or guessed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not proved: the true answer may differ.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::BarChart</name>
    <message>
        <source>%1 %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::BoardButton</name>
    <message>
        <source>Open the board %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::BoardCard</name>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game of board %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board %1 as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a size such as 2x3, or rows such as .X.|O.., and press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens this board in a new tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (estimate)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With Black to move. The value is not known yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::BoardOptions</name>
    <message>
        <source>Start at &amp;1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Beside it: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all, or two corners: A1 E5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last moves to &amp;number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Part of the board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::BoardView</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cursor left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit the board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::CalculatorTab</name>
    <message>
        <source>Expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type an expression and press Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The word “%1” stands for the value of the position on the left. Try:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These take a board: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::CandidatesTable</name>
    <message>
        <source>Best moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>draws (proved)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wins (proved)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loses (proved)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::CensusBar</name>
    <message>
        <source>&amp;Run the census</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values every split board of the chosen family.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the boards that pass the filters to a file, one on each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking the census</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns beside the wall, up to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thickness, up to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stones, up to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enclosing only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes only the boards with a region that touches no edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards with two regions or more: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards with two regions or more, so far: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incomplete. Boards with two regions or more that were finished: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the census</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a game of dominoes, the number of dominoes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::CensusModel</name>
    <message>
        <source>independent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cancels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0: they add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>favours Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>favours White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>favours the starter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>long form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value less that sum, and who wins it as a game. The regions add if it is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A double click or Enter opens the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of the whole board. Values are sorted by their stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bare sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum of the regions, each cut out as an empty board of its shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bare difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walled sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum of the regions, each with the chains that touch it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walled difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a chain is shared, and whether that matters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What can be seen without valuing the board. The Criteria page defines each.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::CensusPage</name>
    <message>
        <source>1 domino</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 dominoes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a shared chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a live tie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by whether the regions add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adding or not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>walled regions add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>walled regions do not add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bare regions add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bare regions do not add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by trait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any traits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group the totals by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards of the census</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>favours the starter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2. A double click opens a board.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::CoachPanel</name>
    <message>
        <source>&amp;Take it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play &amp;on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>neither</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play both sides yourself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program plays Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program plays White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes back to before the move that lost. The line stays as a variation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has the program move now, even where it would resign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s move at %2 threw the win away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no legal move, and loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program is choosing %1&apos;s move…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 resigns: any move would fill one of two last eyes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no safe move, and may resign or fill an eye and play on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the program&apos;s turn, as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move wins at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move. By the estimate %2 is best, and %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move wins at %2, which %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move cannot win. The best try is %2, which %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your move, as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move. In trial games %2 looks best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Program:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program plays both sides while you watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move. In trial games the invasion at %2 looks best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This wins: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In trial games this looks best: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no safe stone to play, but can hand a prisoner back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::CommentBox</name>
    <message>
        <source>Comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No comment on this position. Type one here; Esc goes back to the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1

(The rest is too long to show. It is kept in the file.)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::ConstructionsPage</name>
    <message>
        <source>Refereeing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chec&amp;k this game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A referee that knows only the rules of Go replays the whole game or, if that is too long, a stretch around this move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves are stones and passes. The two passes that end the game are not counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All constructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a stretch as S&amp;GF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves written to %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long game %1×%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous part of the stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next part of the stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing the tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s position is not the one at its move, so it has a tab of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes out all the digits, in place of powers of ten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin this moment and go to any other: the board marks the points that prove that the two differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap with the pinned moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h2&gt;Long games&lt;/h2&gt;&lt;p&gt;Captures free points for new stones, so a game of Go can outlast its board by far. Only one rule ends it: no stone may bring back an earlier position. Each &lt;b&gt;construction&lt;/b&gt; is a legal game in which both players do their best to go on. A player passes while the other adds stones.&lt;/p&gt;&lt;p&gt;Every position is computed from its move number, so any jump is instant. Type a number such as 10^48 into the move field, or drag along the timeline. There the wheel zooms (with Ctrl, a hundredfold), the right button pans, and a double click zooms to a stage. Hatched rows hold stages that are too narrow to draw.&lt;/p&gt;&lt;p&gt;In &lt;b&gt;Halves&lt;/b&gt; and &lt;b&gt;Quarters&lt;/b&gt; a move is given by its lap and its number in that lap. To test that no position comes twice, press &lt;b&gt;Pin to compare&lt;/b&gt; and go anywhere else. The &lt;b&gt;Ladder&lt;/b&gt; opens each construction on its full board.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Check this game&lt;/b&gt; has a referee replay the moves under positional superko, without suicide. It says whether it checked the whole game or a stretch of it.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::Contents</name>
    <message>
        <source>Courses and lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages done: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::CouplingDemo</name>
    <message>
        <source>There is no such line: moves in one region alone never change what is legal in another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play in one region has taken away a move in another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is now a variation. The Left key steps back through it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::CriteriaPage</name>
    <message>
        <source>Kind of regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>walled regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bare regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What tells that they add? Each picture is the smallest counterexample; a click opens it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no counterexample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this family, yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So far, yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enough?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2 that meet it add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2 that add meet it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::DifferenceList</name>
    <message>
        <source>Why scores differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This would give the values away.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::Document</name>
    <message>
        <source>move at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change of turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change of game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change of rules</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::EditBar</name>
    <message>
        <source>&amp;Edit or play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the player to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play moves in turn, by the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The left button puts Black and the right button White. A click on a stone removes it; dragging paints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The left button puts White and the right button Black. A click on a stone removes it; dragging paints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make points empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut points out of the board, or put them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to give the turn to the other player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: up to %2, or %3 on a strip. Resizing keeps the stones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This point is off the board. The Hole tool puts it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>resizing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark a point with a triangle. Further clicks give a square, a circle, a cross and nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label a point with the next letter, or remove its label. The right button asks for any text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a chain to mark it dead, or alive again. The count follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a stone to mark its chain dead or alive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label at %1, of which eight characters are shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up red stones, or remove them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::EndingPage</name>
    <message>
        <source>Valuing the eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A short search proved nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is too large to search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The analysis is complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the &amp;values, or show the next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;all values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a wor&amp;ksheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marking stones alive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marking stones dead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h2&gt;No-pass Go&lt;/h2&gt;&lt;p&gt;Stones are captured as in Go. Suicide is forbidden, and so is repeating any earlier position. Nobody may pass, and whoever cannot move loses.&lt;/p&gt;&lt;p&gt;So an &lt;b&gt;eye&lt;/b&gt; is a store of moves. One point is worth 1. Two points are worth only 3/2, because the opponent can spend a move there too. Each group must keep two eyes, and pays a &lt;b&gt;tax&lt;/b&gt; of 2. The ledger adds this up; point at a line to see its eye.&lt;/p&gt;&lt;p&gt;On a finished game of Go, trial games judge which stones are &lt;b&gt;dead&lt;/b&gt;; the Dead tool overrules them. A large territory gets an estimate with a margin. The second tab says why the count differs from the usual scores.&lt;/p&gt;&lt;p&gt;The count is &lt;b&gt;exact&lt;/b&gt; only on a settled board, where every chain has two eyes whose points all touch it. Even then it assumes that a player with no safe move, who would have to fill one of two last eyes, resigns. On any other board, and on one with holes, it is an &lt;b&gt;estimate&lt;/b&gt;, and a search tries to prove the true winner.&lt;/p&gt;&lt;p&gt;Choose a colour for the program to play against it, or both to watch. It says when a move threw a proved win away, and takes that move back on request. Where it resigns, Play on continues to the last legal move.&lt;/p&gt;&lt;p&gt;For a class, F11 enlarges the ledger. V hides the values, and then shows them one at a time.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large eyes are estimated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h3&gt;Its relatives&lt;/h3&gt;&lt;p&gt;&lt;b&gt;Suicide&lt;/b&gt; and &lt;b&gt;prisoner return&lt;/b&gt; are boxes under the name of the game. X hands a prisoner back.&lt;/p&gt;&lt;p&gt;In &lt;b&gt;Gonnect&lt;/b&gt; a chain that joins two opposite sides wins. In &lt;b&gt;Redstone&lt;/b&gt; captures are made with red stones, and whoever loses their last stone loses. The right button plays a red stone. Choose either from the list of games, or from Examples.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::Exhibition</name>
    <message>
        <source>Valuing the shapes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::ExportActions</name>
    <message>
        <source>Export a &amp;figure…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export fra&amp;mes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the board as a p&amp;icture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the board as a dia&amp;gram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diagram is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::ExportDialog</name>
    <message>
        <source>S&amp;tyle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black and white, for print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG, a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG, for the web and for editing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF, for LaTeX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TikZ, as LaTeX source</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::ExpressionEdit</name>
    <message>
        <source>Completions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::FigureDialog</name>
    <message>
        <source>Export a figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fi&amp;gure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 × %L2 cm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported as %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::FormTab</name>
    <message>
        <source>The canonical form comes with the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This position: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The canonical form is the simplest game of this value: only the moves that matter are left. Distinct subgames: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::FormTree</name>
    <message>
        <source>Canonical form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::FramesDialog</name>
    <message>
        <source>Export frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;rom move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To &amp;move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves &amp;per frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number of any length, or a power such as 10^48.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames: %L1. The picture shows the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the folder of frames goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames written: %L1, in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped. Frames written: %L1, in %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::GalleryPage</name>
    <message>
        <source>&amp;Previous shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy the shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edge of the board is no wall, so an eye&apos;s place can change its value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black starts at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The owner&apos;s best moves, and how each changes the owner&apos;s store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White starts at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The invader&apos;s best moves, from the invader&apos;s side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value if a chain of two or more stones may take its own last liberty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value if a prisoner may be handed back in place of a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 shapes of up to %2 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, which %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> or </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no legal move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worth %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No one value: play can cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower bound, left graph: %1
Upper bound, right graph: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gallery of eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thermograph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thermograph of the lower bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thermograph of the upper bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value without suicide or prisoner return.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suicide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prisoner return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h2&gt;The gallery of eyes&lt;/h2&gt;&lt;p&gt;Every eye of up to six points, with what it is worth to Black, its owner, in no-pass Go. The wall is taken to be safe. The values are computed when the gallery opens.&lt;/p&gt;&lt;p&gt;{3 | 2} is an eye that Black can move to 3, and White to 2. ↑ is a little more than nothing, ↓ a little less, and * is one move for either player.&lt;/p&gt;&lt;p&gt;Where a point is not next to the wall, White can capture too, and play may go round in a cycle. The &lt;b&gt;lower bound&lt;/b&gt; counts endless play as a loss for Black, and the &lt;b&gt;upper bound&lt;/b&gt; as a win. Mostly they agree.&lt;/p&gt;&lt;p&gt;Under each shape stand its values by the plain rules, with suicide, and with prisoner return.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(not exact)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::GameGraphView</name>
    <message>
        <source>Game graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each arrow is one stone. Faint lines are all the other stones, and faint positions are unused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position after the move on show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>can come next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One stone leads there, perhaps after a pass. Click it to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions used: %1 of %2. Positions that can come next: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to play %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to pass, and then play %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position after move %1. Click to go back to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not used yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::GameInfoPanel</name>
    <message>
        <source>Game %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Komi %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handicap %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::GamePane</name>
    <message>
        <source>&amp;Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ro&amp;tate clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mirror left and right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mirroring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror top and &amp;bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Swap colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>swap of colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a c&amp;omment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no move left, and loses.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::GamePicker</name>
    <message>
        <source>Construction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A construction is a rule that spells out one very long game of Go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::GameReview</name>
    <message>
        <source>storing the analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>removing the analysis</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::GameTreeView</name>
    <message>
        <source>Game tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game tree. Stones are moves, rings are passes and squares are edits of the board. A dot marks a comment, and a triangle an illegal move.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::GrowthPlot</name>
    <message>
        <source>Close-up of the shorter games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lengths of all constructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lengths on square boards, and on one row for Algorithm 1 and the counter. No position may repeat and each stone needs at most one pass, so a game has fewer than twice as many moves as there are legal positions, L, of which there are fewer than 3^N. L is estimated by the formula of Tromp and Farnebäck. The longest professional game, as quoted on Sensei&apos;s Library, is Yamabe Toshiro against Hoshino Toshi, 1950.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bound 2·3^N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bound 2L (estimate)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pro record, %1 moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>points on the board, N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (at least)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::HandGame</name>
    <message>
        <source>change of game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::HelpDialog</name>
    <message>
        <source>Ctrl+arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the board&apos;s cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter; Shift+Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click at the cursor, with the left or the right button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manual has more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guide and keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes back to where you followed a link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the board, if no work is running</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::JobStatus</name>
    <message>
        <source>&amp;Stop the work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops the work and keeps what is known so far (Esc).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the work up again, with no time limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 playouts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::Ladder</name>
    <message>
        <source>%1, 1×%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>over %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ladder of long games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each bar is as long as its number has digits. No game can have more stones than there are legal positions, which John Tromp counted. Click a construction to open its game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game is longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest professional game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stones played on 19×19</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::LapField</name>
    <message>
        <source>Lap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laps differ in length, so a move is counted within its lap. Type the number of a lap, or a power such as 10^70, and press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in lap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such lap. Type a number from 0 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::LedgerPanel</name>
    <message>
        <source>Ledger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black less White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above 0 Black wins, and below 0 White. At 0 whoever moves loses. A count that is none of these, such as *, is a win for whoever moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a legal position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, to move, wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, to move, loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winner is not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The count waits until every chain has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search has proved this. The count names the wrong winner here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search has proved this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to count yet. Put down stones, or choose an example.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is settled: every group has two safe eyes. A player who would have to fill one of them is taken to resign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count is only an estimate:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>• %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the count, %1 is ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 (exact)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 (estimate)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count in detail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why scores differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in ordinary Go, without komi or prisoners. Territory is surrounded points, and dead stones once more. Area is surrounded points and live stones. The stone score is area less two for each group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B+%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W+%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Territory %1 · Area %2 · Stones %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is ahead?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads by about %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the count, the game is close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>V shows the next value, and Shift+V all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The borders are not closed, so the count is a guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count is an estimate. Correct life and death with the Dead tool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For Black, territory %1 and prisoners %2, less tax %3, make %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both connections are blocked, so eye filling will decide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once both connections are blocked, the ledger appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever cannot move loses too.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::LedgerTable</name>
    <message>
        <source>Ledger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group and eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves in store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s group at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 eyes of 1 point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>group tax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group must keep two eyes to live, so two of its moves can never be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open ground, for Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What trial games make of the points that nobody has enclosed yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neutral points: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neutral points cancel in pairs. An odd one is a move for either player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s prisoners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each can be handed back, and so is one move.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::LegalPositionsModel</name>
    <message>
        <source>%L1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1x%2: an estimate by the formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1x%2: computed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1x%2: quoted</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::LegalPositionsPage</name>
    <message>
        <source>Their share of all arrangements of stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The asymptotic formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of a game, under positional superko</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute the &amp;next row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy the number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legal positions by rows and columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the table shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legal positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error of the formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By rows and columns. Tinted: computed here.  ≈ by the formula.  “ ” quoted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row takes several times the time and the memory of the one before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h2&gt;Legal positions&lt;/h2&gt;&lt;p&gt;A position is &lt;b&gt;legal&lt;/b&gt; if every chain has a liberty. L(m,n) is the number of legal positions on a board of m rows and n columns. No game can repeat one, so it bounds both the length of a game and the number of games.&lt;/p&gt;&lt;p&gt;The table is computed as you watch, by the method of John Tromp and Gunnar Farnebäck: the board is built point by point, keeping one count for each way that its unfinished border can look. Their formula stands in for the entries that are out of reach, and 19x19 is quoted from Tromp&apos;s computation.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute up to row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The legal positions of %1x%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
Quoted from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the formula: this entry has not been computed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of 3%1: each point is empty, black or white.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0.85064 · 0.96554ᵐ⁺ⁿ · 2.97573ᵐⁿ, which rests on a conjecture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its relative error here: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %1 stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most about %1 stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each stone needs a new position. Passes at most double the moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each stone needs a new position. Without the count, all arrangements stand in for the legal ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both players pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the bounds of Tromp and Farnebäck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::Legend</name>
    <message>
        <source>Legend</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::LessonEditor</name>
    <message>
        <source>&amp;Save the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the lesson &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a page with the position of the game that was on show last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a task to the page that the cursor is on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves the course as a text file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the list of courses. What is not saved stays as a draft.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine&apos;s check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find my move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where would you play?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type my answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who leads, and by how much?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat the engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a move that is proved to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a winning move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win by force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the exact value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is this position worth?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My course</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write here. A blank line starts a paragraph, and **stars** make bold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The course that you were writing has changes. Save them?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons (*.lesson *.txt);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The draft could not be kept. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::LessonsPage</name>
    <message>
        <source>Judging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the lesson file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xplore this position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The previous page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open this position in a new tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Read the file again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close the course</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a &amp;lesson file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a lesson file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons (*.lesson *.txt);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forget my progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not opened. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, page %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend it here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More mistakes follow. Edit lists them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;w lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit this course</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a course of your own, beside a preview.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change this course. Of a built-in one you get a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h2&gt;Lessons&lt;/h2&gt;&lt;p&gt;Pick a lesson on the left, and turn its pages. Where a page has a task, click your move on the board or type your answer. The engine judges it: any move that does the job is accepted, and a losing one is answered by playing the refutation.&lt;/p&gt;&lt;p&gt;F11 enlarges the text for a projector. &lt;b&gt;New lesson&lt;/b&gt; starts a course of your own, with a preview of the page that you are typing. Ctrl+Shift+A, in any tab with a game, adds its position as a page. The engine checks what you write, and marks the line at fault.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::MainWindow</name>
    <message>
        <source>Liberty Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help and keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Liberty Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Projector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Liberty Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h3&gt;Liberty Lab %1&lt;/h3&gt;&lt;p&gt;The mathematics of Go-like games, computed exactly.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens an empty board in a new tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unsaved work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close the tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tabs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add this position to a &amp;lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a position in another tab first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::ManualView</name>
    <message>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::MatchDialog</name>
    <message>
        <source>Set up a matc&amp;h…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play with clocks or against another engine, or watch two engines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s for each move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liberty Lab&apos;s level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liberty Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command line of a GTP engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one colour to a program. The Play tool moves for both.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::MessageBar</name>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close this message (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::MoveEntry</name>
    <message>
        <source>%1 has no move from %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a marked point to finish the move.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::MovesTab</name>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value after it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click, or press Enter, to play this move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An illegal position has no moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no legal move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s legal moves: %2, of which judged so far: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s winning moves: %2 of %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::NavigationBar</name>
    <message>
        <source>&amp;Previous variation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next variation</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::Odometer</name>
    <message>
        <source>Odometer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counters of the game, the slowest first. Full numbers shows all their wheels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, on %2 wheels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::Opener</name>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste a position or a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;game in this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen &amp;with an encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear this list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Korean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Western European</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Another…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the encoding:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a game or a position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this game before going on to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The moves are all there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is game %1 of %2 in the file. Saving keeps them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was opened. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGF files, diagrams, boards and worksheets (*.sgf *.txt *.calc)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::OpeningsPage</name>
    <message>
        <source>Wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a first move there leads to, with best play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact, and computed by this program, without komi or the swap rule. The table leaves out mirror images. A double click or Enter opens a board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not known</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::Opponent</name>
    <message>
        <source>Choosing a move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the program&apos;s turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking on your time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liberty Lab (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>result</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::OpponentPanel</name>
    <message>
        <source>The program would play here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks the move that the program would make in your place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes back to before your last move. The line stays in the game tree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the program move in this position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may change sides at any time. Black starts a new game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legal moves: Black %1, White %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No verdict yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One comes with each move of the program, and with each hint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a move back to try again, or start a new game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins with best play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proved by a complete search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your move, as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program is thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint: %1 looks best. That is an estimate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint: %1 wins. That is proved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves that each player could make now. Whoever runs out first loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts a new game on a board of this size. For any other board, set it up on the left. Undo brings the old game back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program resigns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the program&apos;s turn, as %1. Resume lets it move here, or you can change sides below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Whoever cannot move loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks at a few moves, mostly near yours, and misses the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks a little wider, and makes no mistake in a simple ending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sees most good moves, and answers at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinks for up to a second a move, and on your time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinks for up to five seconds a move, and on your time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>neither</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How well the program plays. Only the beginner lets go of a win that is proved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint: every move is proved to lose, but %1 looks the best try.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::OptionsBar</name>
    <message>
        <source>Suicide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chain of two or more stones may take its own last liberty, and is then removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prisoner return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A captor keeps the stones, and may hand one back in place of a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White may take over Black&apos;s first stone, so Black should open with a fair one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Komi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prisoners that White holds at the start.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::OverlayBar</name>
    <message>
        <source>Overlays</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::Page</name>
    <message>
        <source>%1 %2×%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send &amp;to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens this position in a new tab: under other rules, in a worksheet or side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side by side with a copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::PageText</name>
    <message>
        <source>Lesson text</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::PlayersBar</name>
    <message>
        <source>%1 overtime</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::PositionPage</name>
    <message>
        <source>Valuing the small parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judging each move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding the value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding the regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Valuing each move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The analysis is complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play against the pr&amp;ogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play against the program, from this position or on a new board, or go back to the analysis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calculating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play against the program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h2&gt;NoGo&lt;/h2&gt;&lt;p&gt;The players place stones in turn. No move may leave a chain of either colour without a liberty, so nothing is ever captured. Whoever cannot move loses.&lt;/p&gt;&lt;p&gt;With the Black tool, the left button puts a black stone and the right button a white one. A click on a stone removes it, and dragging paints. The Play tool makes moves by the rules. A move or an edit in the middle of a game starts a variation. The wheel zooms, and the middle button pans.&lt;/p&gt;&lt;p&gt;A &lt;b&gt;value&lt;/b&gt; says all that matters about a position, from Black&apos;s side. A number counts spare moves; 0 means that whoever starts loses; * is one move that either player may take; {2 | *} is a position that Black can move to 2, and White to *.&lt;/p&gt;&lt;p&gt;A &lt;b&gt;region&lt;/b&gt; is a connected set of empty points. A chain with liberties in two regions ties them together, and then their values may not add up to the whole. The Regions tab shows whether they do. &lt;b&gt;Parts&lt;/b&gt; always add.&lt;/p&gt;&lt;p&gt;On a large board the answer is first an &lt;b&gt;estimate&lt;/b&gt;, and the best moves are marked with their chances. A proof replaces it when there is one. &lt;b&gt;Review&lt;/b&gt; graphs a whole game, and lists its mistakes.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Play against the program&lt;/b&gt; starts a game from the position on the board, or on a new board. Esc makes the program move at once.&lt;/p&gt;&lt;p&gt;The box above the answer changes the rules, and keeps the moves. Where a move has two points, as a domino does, click both or drag.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::PreferencesDialog</name>
    <message>
        <source>The colours of the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The translations are machine-made. No native speaker has checked them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How values are written. The calculator reads all three ways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most threads that long work may use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most memory that analysis may use. A change applies to new work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in the books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in a terminal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Braces only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All cores (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quarter of the machine&apos;s (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart &amp;now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notation of &amp;values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;hreads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Memory cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preferences cannot be written to disk, so they will be lost when the program ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language and the notation change at the next start. Your work is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language of the window and the lessons.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::ProofPage</name>
    <message>
        <source>A line of the proof answers each move that you have now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A count settles it: the proof is sure of as many moves as you can have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest needs no lines: the checker&apos;s own search finds that you lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a &amp;proof…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Take back my move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start &amp;over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the proof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding the reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the proof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proof is not checked. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An example, proved just now. For your own, run: liberty solve BOARD --proof FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens and checks a file from liberty solve --proof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes back your last move, and the reply to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes back to your first turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h2&gt;Proofs&lt;/h2&gt;&lt;p&gt;A proof is a winning strategy for a NoGo position, written by &lt;code&gt;liberty solve BOARD --proof FILE&lt;/code&gt;. This page checks each of its lines, without the solver.&lt;/p&gt;&lt;p&gt;Meanwhile you can try to beat it. You have the side that is said to lose: click a point, and the proof replies.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a proof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proofs (*.proof)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim: %1 wins moving first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim: %1 loses moving first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is being checked. You can play meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proof does not hold. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proof holds. Positions checked: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have beaten the proof: it has no winning move here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proof is to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no move left, so the proof wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You play %1. Try to beat it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proof</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::QuizPage</name>
    <message>
        <source>&amp;Next eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is this eye worth to Black?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives this answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks about another eye.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest eyes to ask about</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to %1 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h2&gt;The quiz&lt;/h2&gt;&lt;p&gt;It draws an eye from the gallery. First choose what the eye is worth to Black, with a click or the keys A to D. Then click the point where the named player does best to start. Any of the best moves counts as right.&lt;/p&gt;&lt;p&gt;{3 | 2} is an eye that Black can move to 3, and White to 2. ↑ is a little more than nothing, ↓ a little less, and * is one move for either player.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right: it is worth %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No: it is worth %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where does %1 play first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a point of the eye.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First choose the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a legal move inside the eye.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right: %1 leaves Black %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No: %1 leaves Black %2, but %3 leaves %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::RecordsPanel</name>
    <message>
        <source>The game on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;how it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts the longest game found on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;earch on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searches for a longer game, or for the proof that there is none, until you stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count su&amp;ch games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts the longest games, one by one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count e&amp;xactly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts all games. Past 2x2 this will not end, and gives only a lower bound when stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%v of %m positions used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the legal positions, in which every chain has a liberty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting the longest games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That beats the longest game that the search has found!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game is longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That equals the longest game found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 short of the longest game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 short of the longest game found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both players have passed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move, after a pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lower bound. No game has more than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes count, the closing two included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It visits every legal position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It visits %L1 of the %L2 legal positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games of this length: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counted before the stop: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game of two passes is one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %L1 random games. On larger boards such a sample runs far too low. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sampling…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot move, and loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each goes on until a player cannot move.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::Recovery</name>
    <message>
        <source>Some of the last work could not be restored, and its file was set aside. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your work cannot be kept for the next start, so save it yourself. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That work was not saved. It is kept under File, Unsaved work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close without saving?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That work is not saved, and it cannot be kept. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is unsaved work, and it cannot be kept for the next start. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::RegionsTab</name>
    <message>
        <source>Show me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values of the regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each region cut out as an empty board of its shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sum of regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays the shortest line in one region that changes what is legal in another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each region with the chains that touch it, which keep only their liberties there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each region with the stones that touch it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of the position as it stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the regions are worth side by side, each on a board of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole less the sum. The regions add if it is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It favours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who wins the difference, played as a game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whoever starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nobody: they add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no verdict on an illegal position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A verdict needs two regions or more. Wall one off with stones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule of %1 looks only one step away, so its walled regions always add up to the whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A live tie joins the regions. Whether it matters depends on the values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::ReplayPage</name>
    <message>
        <source>The start. %1 is to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stones are set up. %1 is to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1: %2 passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1: %2 at %3, a suicide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1: %2 at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1: %2 at %3, capturing %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the record these rules, and keeps all its moves. Undo takes that back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;nalyse as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Count as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h2&gt;Replay&lt;/h2&gt;&lt;p&gt;A record of ordinary Go opens here, at its last move. Step through it with the arrow keys, click a node of the tree, or click a stone to go back to the move that played it. A dot on a node marks a comment.&lt;/p&gt;&lt;p&gt;The two buttons take the whole record to &lt;b&gt;NoGo&lt;/b&gt; or &lt;b&gt;No-pass Go&lt;/b&gt;, where it can be edited and analysed. Programs that play NoGo do not say so in their files, so their games open here too.&lt;/p&gt;&lt;p&gt;Comments can be edited. Saving keeps the variations, the markup, properties that Liberty Lab does not know, and the other games of the file.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a replay. To play on, take the record to NoGo or No-pass Go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::ResultPanel</name>
    <message>
        <source>Views of the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thermograph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Functions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in a new tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a line to see its result, or several to lay their thermographs over each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has the %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::ReviewGraph</name>
    <message>
        <source>Black&apos;s chances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black&apos;s lead in moves (estimate)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hatched: proved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph of the game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::ReviewPanel</name>
    <message>
        <source>Re&amp;view the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous mista&amp;ke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tr&amp;y again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharpen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the analysis with the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the chances through the whole game, and its mistakes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes to the turn of the previous mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes to the turn of the next mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on from here against the program, in a variation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinks longer about each move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chances lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mistake has been found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewing the moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No verdict yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins with best play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all (proved)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no moves to review. Play some, or open a game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line ends here. Click the graph, or choose a mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1: %2 played %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 That threw the win away: %2 is proved to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The estimated chances fell from %2% to %3%, and %4 looks better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lost the game at move %2, %3. That is proved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No winner is proved at the end of this line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was provably lost from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was provably lost after move %2, and perhaps earlier.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::RulesBox</name>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::Saver</name>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as SGF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGF files (*.sgf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some text in %1 did not decode, and saving over it would destroy that text. You can reopen it with an encoding, or save under another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened here. Saving over it would lose those changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite the file?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was saved, and any old file is as it was. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheets and boards side by side (*.calc)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::ShapeList</name>
    <message>
        <source>Eye shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two bounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is worth %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>suicide %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>return %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::ShareBar</name>
    <message>
        <source>Black&apos;s chances against White&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::SideBySidePage</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choosing a move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the &amp;sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the &amp;difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;End the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play all boards at once against the program. A turn is one move on any of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the first board together with the second, whose players are exchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brings back the boards as they were.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>removal of a board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first board of the difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second board of the difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your part in the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as Black, first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as Black, second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as White, first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as White, second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy of the last board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h2&gt;Side by side&lt;/h2&gt;&lt;p&gt;Each board has its own game. A click puts or takes a black stone, and a right click a white one. Type a size or rows above a board to replace it. &lt;b&gt;Add a board&lt;/b&gt; also takes the position of any open tab.&lt;/p&gt;&lt;p&gt;In the &lt;b&gt;sum&lt;/b&gt; a turn is one move on any board, and whoever has no move loses. In the &lt;b&gt;difference&lt;/b&gt; the players of the second board are exchanged. Two boards are equal if whoever starts their difference loses: start it yourself, and the program will show why.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change of a board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board %1, players exchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>board %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::SourceEdit</name>
    <message>
        <source>Text of the lesson file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::Stepper</name>
    <message>
        <source>Play or pa&amp;use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to a move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;First move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten moves back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One move &amp;back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One move &amp;on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten moves on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Last move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed of playback, in moves a second. The keys [ and ] change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a move number of any length, or a power such as 10^48 or 2^100, and press Enter (Ctrl+G).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play back&amp;wards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All in a minute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such move. Type a number from 0 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::StonesPlot</name>
    <message>
        <source>Stones on the board over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stones on the board over the stretch that the timeline shows. Zoom the timeline in to see every move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stones, at every move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stones, at a sample of %1 moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lap</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::StoryPanel</name>
    <message>
        <source>This move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The empty board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays %2 and captures %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gray code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>binary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board spells, in %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From its highest digit down the board spells %1, which is %2 in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the board: %1 black, %2 white</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stones played: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laps from the pin: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves from the pin: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved position</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::StretchDialog</name>
    <message>
        <source>Export a stretch as SGF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start after move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Number of moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of moves is a whole number, such as 500 or 10^6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file will hold that position and the next %1 moves, for any Go program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGF files (*.sgf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start is LAP:MOVE. The file will hold that position and up to %1 more moves.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::StudyPage</name>
    <message>
        <source>Pages of Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Census</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h2&gt;Study&lt;/h2&gt;&lt;p&gt;Stones can split a board into regions. The regions &lt;b&gt;add&lt;/b&gt; if their values sum to the value of the whole. A &lt;b&gt;bare&lt;/b&gt; region is cut out as an empty board of its shape; a &lt;b&gt;walled&lt;/b&gt; one keeps the chains that touch it.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Census&lt;/b&gt; values every split board of a family. A click on a heading sorts the table, as does the S key for the current column. A double click or Enter opens a board. The filters apply to the charts and to the export too.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Criteria&lt;/b&gt; asks of each trait whether it is enough for the regions to add, and whether it is needed. &lt;b&gt;Walls&lt;/b&gt; sets the thickness of a wall against its colours. &lt;b&gt;Atlas&lt;/b&gt; shows what is known of the empty boards.&lt;/p&gt;&lt;p&gt;Where the rules look only one step away, as in Col or Cram, walled regions always add.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;First moves&lt;/b&gt; is the atlas of no-pass Go and its relatives.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;Table&lt;/b&gt; lists every legal board of some sizes with its value, or only those that answer a question. Its condition and its columns are expressions of the worksheet, in which &lt;code&gt;board&lt;/code&gt; is the value. Start from one of the examples.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::SumPlay</name>
    <message>
        <source>%1 has no move on any board, so the program wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no move on any board, so you win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your move as %1, on any board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program is to move as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program guessed %1 on board %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program played %1 on board %2, and has a proved win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program played %1 on board %2. You can win.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::TableForm</name>
    <message>
        <source>The infinitesimals on short strips, with their atomic weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest board worth up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hottest board of each size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers on small boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nimbers on small boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The period of the empty strips, and where it breaks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strips with a black stone at one end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>118 small split boards, of which 24 add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to symmetry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the boards of this value, such as ^ or *2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A condition about board (its value), bare and walled (the sums of its regions), regions, stones, rows and columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expressions about the same names, with a semicolon between two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows by columns, as in 1x2..1x9 or 3x3, 3x4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stones, up to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Family</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the strips that come from repeating the part in parentheses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::TablePage</name>
    <message>
        <source>&amp;Make the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;LaTeX…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LaTeX files (*.tex)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table of values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows so far: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %L1 are shown, and an export has all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incomplete. Rows written to %1: %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows written to %1: %L2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::Tabs</name>
    <message>
        <source>Tabs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close this tab (Ctrl+W)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::TaskPanel</name>
    <message>
        <source>&amp;Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type your answer and press Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the task over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the engine give the next step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not allowed here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The author has set the answer. The engine has not proved it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::ThermographView</name>
    <message>
        <source>Thermograph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The thermograph shows where play stops when each move is taxed by the height. At the temperature it no longer matters who starts, and both walls reach the mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The thermograph comes with the value.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to go through the game. The wheel zooms, and the right button pans.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lap %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::TinyBoardsPage</name>
    <message>
        <source>&amp;Allow suicide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clears the board, for your own try at the record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2x2, situational superko: %1 moves in four quarter turns (after Sensei&apos;s Library)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2x2, situational superko: %1 moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the &amp;moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste mo&amp;ves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a complete graph every point touches every other: Totally Connected Go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1x%2 grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete graph K%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positional superko</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Situational superko</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allows a stone that leaves its own chain without a liberty, which removes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %L1.  Stones played: %L2.  Positions used: %L3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rules cut the game short. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was pasted. The clipboard holds no moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the legal start was pasted. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiny board %1×%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiny board K%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives up the turn. Two passes in a row end the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2x3: a longest game, as recorded from our search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1x8, with suicide: a game through every position, as recorded from our search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Superko and passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positional: no stone may bring back an earlier position. Situational: only one with the same player to move is forbidden. No passes: superko is positional, and a player who cannot move loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h2&gt;Tiny boards&lt;/h2&gt;&lt;p&gt;How long can a game of Go last on four points? Play both colours, and pass when one of them should move twice: the right button passes and plays. The &lt;b&gt;superko&lt;/b&gt; rule forbids a stone that brings back an earlier position, so every game ends. The panel says how far yours is from the longest.&lt;/p&gt;&lt;p&gt;With &lt;b&gt;No passes&lt;/b&gt; the players must take turns with their stones, until one cannot move.&lt;/p&gt;&lt;p&gt;On up to four points the &lt;b&gt;game graph&lt;/b&gt; is drawn: every legal position, with the empty board in the middle and one more stone on each ring. A game is a path through it. Point at a position to see where a stone can lead from it, and click one that can come next to play there.&lt;/p&gt;&lt;p&gt;On a &lt;b&gt;complete graph&lt;/b&gt; every point touches every other, so stones are captured only when the board is full.&lt;/p&gt;&lt;p&gt;Moves are copied and pasted as text such as &lt;tt&gt;A1 B2 - B1&lt;/tt&gt;, where - is a pass.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::TotalsPanel</name>
    <message>
        <source>nobody: they add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the starter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bare regions: whom the difference favours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walled regions: whom the difference favours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts of the totals</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::TurnBar</name>
    <message>
        <source>Hand a prisoner back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take over the first stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a red stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of a stone, the player to move gives up one prisoner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The swap rule: the first stone changes colour, and its player moves again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the next stone red, as the right button does. A stone that captures is red by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::ValueTableModel</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>undefined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too long to show</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::VerdictPanel</name>
    <message>
        <source>%1. %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %L1 in moves for Black (estimate)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sum: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board %1 less board %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The boards are not compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The boards look about even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board %1 looks better for Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only values can say which is better in every sum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards %1 and %2 are equal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either can stand for the other in any sum. Play their difference: whoever starts it loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither of boards %1 and %2 is better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It depends on what else is in the sum. Play their difference: whoever starts it wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board %1 is better for Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black does at least as well with it in every sum, and better in some.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::WallsPage</name>
    <message>
        <source>Walls by thickness and colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No shared
chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add,
bare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add,
walled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smallest where the
walled regions do not add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall insulates if the walled regions on its two sides add. A double click opens the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 thick, both colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 thick, one colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::WorksheetDialog</name>
    <message>
        <source>Saved as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy: 5 × 7, eyes of 1 and 2 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium: 7 × 7, eyes of up to 4 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard: 9 × 9, eyes of up to 6 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the endings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PDF ends with a page of answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Endings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No-pass Go: count and win</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::WorksheetPage</name>
    <message>
        <source>Expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calculating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name lasts from line to line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;LaTeX…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LaTeX files (*.tex)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deletion of a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the line as it was</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a &amp;tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No position is open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export LaTeX…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens an empty worksheet in a new tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the lines and their results as a document for pdfLaTeX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs every line again, with the positions that the tabs show now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter then runs it again, and all lines after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the name of an open position. The one that was on show last is also called “board”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines of the worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type an expression and press Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h2&gt;Worksheet&lt;/h2&gt;&lt;p&gt;Type an expression and press Enter. &lt;code&gt;G := {2|*}&lt;/code&gt; gives a name that the later lines can use, and &lt;code&gt;ans&lt;/code&gt; is the last answer. A function is written &lt;code&gt;Heat(G, 1)&lt;/code&gt; or, as in CGSuite, &lt;code&gt;G.Heat(1)&lt;/code&gt;. Tab completes a name, and Up brings back an earlier line.&lt;/p&gt;&lt;p&gt;&lt;code&gt;board&lt;/code&gt; is the position that was on show last, and &lt;b&gt;Name a tab&lt;/b&gt; names any other. A line keeps the position that it was entered with, until you run all lines again.&lt;/p&gt;&lt;p&gt;A chosen line shows its thermograph, its tree and its board. Choose several, with Ctrl or Shift, to lay their thermographs over each other.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change of a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter runs it again, with the lines after it. Esc leaves it as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G := board names the position that was on show last. Tab completes a name, and Up brings back a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>liberty::ui::ZoomBar</name>
    <message>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom the timeline out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom the timeline in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole game on the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this stage on the timeline, and then its parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show single moves on the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logarithmic timeline</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>longgame</name>
    <message>
        <source>Checked the whole game: all %1 moves are legal, and no position repeats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move was checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked only moves %1 to %2 before the work ended: they are legal, and no position repeats among them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole game is too long to check. Checked a stretch of %1 moves from move %2: they are legal, and no position repeats among them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 is illegal: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After move %1 the referee has another position than the one shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no move &quot;%1&quot;: this game has the moves 0 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No position repeats: each half plays a game without repetition, and every move takes one of them a stone further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black fills the board, White captures with one stone, and they start again. About N² moves on N points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No position repeats: the number of white stones tells the stage, and within a stage Black only adds stones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staged, mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two staged games with opposite colours share the board, so nobody has to pass. About N²/4 moves on N points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Algorithm 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On one row, a lone white stone is driven into a growing wall, again and again. About N³/12 moves on N points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No position repeats: the wall tells the level, the leftmost stone beyond it tells the stage, and within a stage Black only adds stones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Algorithm 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each stone that White&apos;s group gains, a whole staged game is played on the rest of the board. About N³/3 moves on N points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No position repeats: White&apos;s group tells the level, Black&apos;s stones tell the round, and within a round White only adds stones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Algorithm 2, mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two games of Algorithm 2 with opposite colours share the board, so nobody has to pass. About N³/24 moves on N points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binary counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One row counts in binary, twice over. Each further point doubles the length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No position repeats: the occupied points spell the count, and the colours tell the lap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gray code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two combs capture each other in turn, while the points between them count. Each such point doubles the length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No position repeats: the finished group spells a number that never comes back, and the other group only grows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs one row of %2 to %3 points: 1x%2 to 1x%3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs 1 to %2 rows, 1 to %2 columns and at least 2 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2 to %3 rows and %4 to %3 columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size %1x%2 is not allowed: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size. Write ROWSxCOLUMNS: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no construction &quot;%1&quot;. The constructions are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two passes in a row have ended the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would be suicide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would repeat the position after move %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would repeat the position after move %2, with the same player to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lone white stone is driven from right to left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White&apos;s wall has %1 stones. A lone white stone is driven towards it from the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lone stone has arrived. With this one the wall grows by two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black plays at the right end, and White captures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black captures the lone stone and fills %1 points. White captures them, two points further left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game on Sensei&apos;s Library ends here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black builds the fence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black fills the last point outside. Only the eye is empty now, and White will capture there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White fills the empty points outside, all but one: %1 in this round. Black captures them, and keeps the capturing stone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White holds every point but one, and the game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black fences off the corner point, and a whole staged game is played outside the fence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White&apos;s group has size %1 and one eye. Black fences it in, and a whole staged game is played outside the fence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lap %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The occupied points count in binary, the lowest digit on the left. A carry is a capture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row counts a second time, with the colours swapped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rightmost stone is at %1, and is worth %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black builds its home, a comb. White&apos;s comb will fit into it, and the points between the two are the digits of a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In each block the board changes hands and the count goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points between the combs start to count in a Gray code, which changes one digit at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Era %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count has reached %1 of its %2 digits. Each era is about as long as all before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 builds its comb and fills the digits that %2 lacks. The last stone captures everything, and the number is unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gains the digit at %2, and the number goes up by one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each player builds a wall across the middle, so that the two halves of the board can play separate games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The upper half copies the lower with the colours swapped. Below: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black fills every point but one. White will play there and capture everything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White&apos;s stone number %1 has captured everything. Black now fills the empty points again, all but one: %2 in this stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stretch of %1 moves is past the limit of a file, which holds %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The control tells them apart, at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A frozen part tells them apart, at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the part that is being filled tells them apart, at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the same moment. Go to any other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a pass lies between them, and a pass changes no point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They differ at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked only a stretch of %1 moves, in %2 laps: they are legal, and no position repeats among them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no laps: its moves are numbered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Halves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each half of the board is frozen in turn in every legal position, while the other is filled, captured and set up anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No position repeats: the control tells the phase, and the frozen half tells the lap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quarters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each time that one half is frozen, the two quarters of the other play a whole game of Halves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No position repeats: the controls tell the phase, the frozen half tells the inner game, and the frozen quarter tells its lap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a square board with an odd side: %2x%2 to %3x%3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black builds a comb, and each position is new because stones are only added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fills the rest of the board, and each position is new because %2&apos;s frozen group spells a count that never comes back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has captured everything, and the position is new because %1 has never stood alone at this count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 adds one stone between the combs, and the position is new because that raises the count by one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file holds up to %1 moves. Ask for a shorter stretch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stones are only added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 is frozen in a position that it takes only once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 and the %2 are frozen in a pair of positions that comes only once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frozen half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 is filled until one stone can capture it, and each position is new because %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 is set up stone by stone, and each position is new because %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filling the %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting up the %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move of the lap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inner game %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One half is frozen while two quarters play a game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In each lap two parts of the board move on to their next positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no move &quot;%1&quot;: laps differ in length, so past move %2 a move is given as LAP:MOVE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no lap &quot;%1&quot;: this game has the laps 0 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no move &quot;%1&quot;: this lap has the moves 0 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left quarter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right quarter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frozen quarter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bottom half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>top half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The legal positions of half the board have to be counted and numbered first. The tables are kept for the next time.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Explore the mathematics of Go-like games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>system, light or dark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The theme is one of system, light and dark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one board, in quotes if it has spaces or bars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>en, or the machine-made zh_CN or ja.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language is one of en, zh_CN and ja.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A NoGo position, such as 3x4 or &apos;.X..|.O..&apos;, or a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoding of the file, such as GB18030.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>match</name>
    <message>
        <source>%1 has no legal move left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 resigns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has run out of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 forfeits. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same turn has come three times, and the game is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>nogo</name>
    <message>
        <source>One part has %1 playable points, and no exact search is tried past %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The regions are independent: no chain is shared, so the walled regions add up to the whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every tie is slack: each shared chain touches a dead square, so no move reaches from one region to another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coupling cancels: a chain is shared, but the walled regions add up to the whole all the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coupling matters: a chain is shared, and the walled regions do not add up to the whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is off the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may not play at %2: the stone would have no liberty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may not play at %2: it is the last liberty of %3&apos;s chain at %4.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>nopass</name>
    <message>
        <source>The owner&apos;s loose chain at %1 has no liberty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The invader&apos;s chain at %1 has no liberty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The eye at %1 is too large: it has %2 points, and the limit is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is too large to search: it has %1 points, and the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep takes an empty board, but there is a stone at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep takes a board of up to %1 points, and this one has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2 would be suicide: it captures nothing and has no liberty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2 would repeat the starting position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2 would repeat the position after move %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shared eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>interior point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>neutral point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group has fewer than two eyes, so it may be killed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An eye borders two or more chains, so it may be false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An eye has a point away from its wall, so the invader may take the wall&apos;s liberties or start a ko.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A neutral point may be a liberty in a seki, or become an eye.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A colour has no live stones, so giving up a group may win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The eyes are valued by a variant of the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The eye at %1, of %2 points, has no value yet. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>refuted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is no full rectangle, so filling a last eye may win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Superko may forbid a move that the count reckons with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A search has proved another result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s %2 is worth %3, on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s %2 is worth about %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gains about %2 by invading it at %3, even if the stone dies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scores leave out the open ground, and the count guesses at it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pays for one group: %2 in the count and the stone score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pays for %3 groups: %2 in the count and the stone score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s dead stones add %2 to %3&apos;s territory score. In the count they only change the eye.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads by %2 in live stones, which only the area and stone scores count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eye of 1 point at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eye of %1 points at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>corridor of %1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>block of %1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The eye at %1, of %2 points, is too large to value exactly in the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dead stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which stones are dead is a judgement, not a proof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An invading stone ends as a prisoner, which repays the move that it gained. So an eye is worth its points and its dead stones, as in territory scoring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search knows only positional superko.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pages</name>
    <message>
        <source>No-pass Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NoGo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count and play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gallery of eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiny boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legal positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proof</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>placement</name>
    <message>
        <source>The stones at %1 and %2 break the rule of %3. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may not play at %2: it touches %3&apos;s stone at %4.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>proof</name>
    <message>
        <source>Proofs are for NoGo on a grid: the checker knows no other rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winner&apos;s move at cell %1 is illegal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing shows that the loser&apos;s first position is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1 takes no reply, and must have a dash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The move at cell %1 has no reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing shows that the reply %1 wins against the move at cell %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board must be equal rows of X, O, . and #, joined by |.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board in a proof may have at most %1 empty points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chain has no liberty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a number from 0 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 must be “%2 %3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There must be one reply or dash for each empty point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is no proof: it does not begin with “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proof has version %1, and this program reads version %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proof is cut short: its last line must be “end” and a count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>record</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 MB for such a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no encoding called &quot;%1&quot;. Common ones are UTF-8, GB18030, Big5, Shift_JIS, EUC-KR and ISO-8859-1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of the text is not %1, so names and comments may be garbled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second diagram starts at %1. Give one at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diagram has a second move %1, at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown character %1 in the diagram, at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is past the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GM[%1] at %2 says that this is not a game on a Go board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has version %1 of Liberty Lab&apos;s format, and this program reads up to version %2. It needs a newer Liberty Lab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes a whole number, not &quot;%2&quot; (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size %1 at %2 is outside the limit of %3x%3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph at %1 is not a complete graph on one row of points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record is past the limit of %1 million nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record is past the limit of %1 million points set up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1[%2] at %3 is not a point of the %4x%5 board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no game %1 in this SGF text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file would be past the limit of %1 MB and %2 million nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bracket at %1 is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGF does not allow %1 at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This championship record needs a move at %1: B or W, and an empty point from A1 to I9, as in B[E5].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diagram has no row of points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diagram does not show all its edges. The board is assumed to end where the diagram does: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &apos;?&apos; at %1 leaves open what is on that point. Put X, O or . in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The caption&apos;s move %1 is left out: its point is not named by a number or a letter of the diagram.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record&apos;s move %1 is illegal in %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is none of the forms that Liberty Lab reads: SGF, a $$ diagram, a record of the Chinese NoGo championship, a size such as 3x4, or a typed board such as .X.|O.#</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file ends early, without its closing parenthesis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SGF text ends at %1, inside a property.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A diagram has no sign for a red stone. Write SGF or a typed board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bowl starts with 0 to %1 prisoners, not as at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1[%2] at %3 is no kind of move.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>redstone</name>
    <message>
        <source>%1&apos;s last stone has been removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redstone is played on a grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A red stone must take a chain&apos;s last liberty, and %1 is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s stone at %2 would have no liberty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stone at %1 captures, so it must be a red one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>NoGo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move may leave a chain of either colour without a liberty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Col</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stone may not touch its own colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stone may not touch the other colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either player covers two adjacent empty points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No-pass Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go without passing: whoever cannot move loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chain without a liberty is captured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clobber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stone moves onto an adjacent enemy stone, and removes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Domineering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black&apos;s dominoes stand upright, and White&apos;s lie flat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may not play %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Superko forbids that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 With the same player to move, superko forbids that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no passing in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move in %1 places one stone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move in %1 has two adjacent points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A position of %1 has no value of its own, since it can come again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liberty Lab does not say who wins %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A search in %1 cannot be saved in a checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gonnect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go without passing: join two opposite sides with one chain to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search has met too long a cycle of captures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redstone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captures are made with red stones, which stay. Take all the enemy&apos;s stones to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays a red stone at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hands a prisoner back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes over the first stone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with suicide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with suicide and prisoner return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with prisoner return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no red stones, and there is one at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no red stones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is played without prisoner return.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no prisoner to hand back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is played without the swap rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first stone of a game can be taken over, and only at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has won.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study</name>
    <message>
        <source>Entry %1 of the atlas is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>over 10^%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The family has at most %1 arrangements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The family has %1 arrangements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, height %2: every legal wall 1 to %3 thick, with 1 to %4 empty columns a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2x%3: every set of points that 1 to %4 dominoes can cover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2x%3: every legal placement of 1 to %4 stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, if it encloses a region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Its boards have up to %2 empty points, and a value past %3 can take very long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Its boards have up to %2 points, and a census takes %3 at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>symmetric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reflection or rotation maps the board to itself, colours kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no shared chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No chain has liberties in two regions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no live tie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No shared chain can run out of liberties, so no move reaches into another region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two-colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every chain touches a chain of the other colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spanning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shared chain touches two opposite edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enclosed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A region touches no edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards written to %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no walls: they need single stones that stay where they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In &quot;%1&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table takes expressions, and no definitions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no condition. One would be: board == ^</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 the outcomes repeat with period %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 the values repeat with period %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 the values repeat with period %2, adding %3 each time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, until the pattern breaks at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, as far as this table goes. That is no proof for longer strips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows: %1. Boards looked at, up to symmetry: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows: %1. Boards looked at: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incomplete: this covers only the boards that were finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows in which %1 holds: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards left out because the condition is undefined: %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No period shows in the values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no size. Sizes are written as 1x2..1x9 or 3x3,3x4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The boards of a table have %1 points at most, and %2 has more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1 the rows or the columns go down. Put the smaller size first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hottest board of each size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest nimber of each size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers that occur</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nimbers that occur</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the strips repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 on %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, of the family %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with up to %2 dominoes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with up to %2 stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, up to symmetry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, worth %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, where %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A family of strips has no holes, and a part in parentheses that is repeated, as in X(.)O.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>text</name>
    <message>
        <source>column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiny</name>
    <message>
        <source>John Tromp, tromp.github.io/go/legal.html</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting the games of this board is out of reach. Their number can be estimated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board is out of reach: it has %1 points, and games are counted and searched on up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This count is out of reach: the shorter side has %1 points, and past %2 the border states fit in no memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting the longest games of this board is out of reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 is neither a point of this board nor - for a pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over: both players have passed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A symmetric game is sought on one row of three points or more, with passes and positional superko.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search has found no symmetric game.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>work</name>
    <message>
        <source>Stopped on request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time limit of %1 s was reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system has no more memory to give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The memory cap of %1 MB was reached.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
