_id: fourfoldRules000
_key: "!journal!fourfoldRules000"
name: How to Play
pages:
  - _id: pageStart0000000
    name: Start here
    type: text
    text:
      format: 1
      content: >-
        <p>Fourfold has four ways to settle what happens. Each comes from a different game and stands alone, so you need
        only one to begin: read its page and play. The cards do the arithmetic.</p>
        <table>
        <thead><tr><th>Way to roll</th><th>It asks</th><th>Dice</th><th>From</th></tr></thead>
        <tbody>
        <tr><td>@UUID[Compendium.fourfold.rules.JournalEntry.fourfoldRules000.JournalEntryPage.pagePool00000000]{FOCUS/BURDEN
        Test}</td><td>What will you pay to win?</td><td>White and black dice</td><td>Tribute</td></tr>
        <tr><td>@UUID[Compendium.fourfold.rules.JournalEntry.fourfoldRules000.JournalEntryPage.pageLots00000000]{Check,
        with Cast Lots}</td><td>You know if you are good enough. Does fate step
        in?</td><td>2d4</td><td>Thaeborn</td></tr>
        <tr><td>@UUID[Compendium.fourfold.rules.JournalEntry.fourfoldRules000.JournalEntryPage.pageTask00000000]{Task}</td><td>How
        well did you do it?</td><td>2d10</td><td>Anam</td></tr>
        <tr><td>@UUID[Compendium.fourfold.rules.JournalEntry.fourfoldRules000.JournalEntryPage.pageGrit00000000]{Test of
        Grit}</td><td>Can you keep going?</td><td>Up to 3d6</td><td>Test of Grit</td></tr>
        </tbody>
        </table>
        <p>With all four in use, try a FOCUS/BURDEN Test for a struggle, a Check for sudden danger, a Task for skilled
        work and a Test of Grit for an ordeal. The GM can switch any of them off in the system's settings.</p>
        <h2>Your first roll</h2>
        <ol>
        <li>Open a character, such as @UUID[Compendium.fourfold.characters.Actor.charBrynAshlock0]{Bryn Ashlock} once
        she is
        in your world, and click an attribute. To roll against someone, target their token first.</li>
        <li>Read the card in the chat. Anything left to decide is a button on it. Click its sentence to see the
        working.</li>
        <li>Point at any word with a dotted underline, and it explains itself.</li>
        </ol>
        <p>The GM can also
        @UUID[Compendium.fourfold.rules.JournalEntry.fourfoldRules000.JournalEntryPage.pageLinks0000000]{ask for a
        roll}, and keep part of it
        @UUID[Compendium.fourfold.rules.JournalEntry.fourfoldRules000.JournalEntryPage.pageSecrets00000]{secret}. Before
        the first fight, read
        @UUID[Compendium.fourfold.rules.JournalEntry.fourfoldRules000.JournalEntryPage.pageFights000000]{Fights and
        harm}, and before the second evening,
        @UUID[Compendium.fourfold.rules.JournalEntry.fourfoldRules000.JournalEntryPage.pageCampaign0000]{A campaign}.
        The Adventure compendium has an evening's play that teaches each game as it comes up.</p>
        <p>Fourfold is unofficial. These pages are our own summary, and the samples and the adventure our own
        invention. All are model-made.</p>
        <h2>Our rulings</h2>
        <p>This answer is Fourfold's own.</p>
        <ul>
        <li><strong>Missing attributes are 0.</strong> A character who is asked for an attribute that they lack rolls it
        at 0.</li>
        </ul>

  - _id: pagePool00000000
    name: FOCUS/BURDEN Tests
    type: text
    text:
      format: 1
      content: >-
        <p>Roll white dice and black dice, then choose one of each. The pair that wins by most is seldom the pair that
        costs least. An attribute's number is its <strong>Rank</strong>: 0 is ordinary, and it can be negative.</p>
        <ol>
        <li><strong>Gather.</strong> Start with one white FOCUS die and one black BURDEN die. Talent and help add white
        dice, flaws and obstacles add black, up to six of each. Roll them all; the colours do not cancel.</li>
        <li><strong>Pick</strong> one of each. Your <strong>Result</strong> is Rank + FOCUS − BURDEN.</li>
        <li><strong>Compare</strong> with the opposition's Result, a number from the GM or another character's Test.
        Above it is a <strong>Win</strong>, and your Effect happens. Level is a <strong>Match</strong>, and both sides'
        Effects happen. Below is a <strong>Fail</strong>, and only theirs does.</li>
        <li><strong>Count.</strong> Each white die higher than the one you picked is a <strong>Profit</strong>. Each
        black die higher than the one you picked is a <strong>Waste</strong>.</li>
        <li><strong>Spend</strong> them.</li>
        </ol>
        <h2>Spending</h2>
        <p>An <strong>Effect</strong> is what you are trying to do. It has <strong>Features</strong>, such as Harm or
        Reach, ranked from 0 to 5. Spend each die in one of four ways; a change to a Feature lasts for this use
        only.</p>
        <table>
        <thead><tr><th>Use</th><th>One Profit</th><th>One Waste</th></tr></thead>
        <tbody>
        <tr><td>Feature</td><td>Raises it by 1, up to 5</td><td>Lowers it by 1, down to 0</td></tr>
        <tr><td>Event</td><td>Sets off a bonus Effect</td><td>Sets off a complication</td></tr>
        <tr><td>Give away</td><td>Becomes the opposition's Waste</td><td>Becomes the opposition's Profit</td></tr>
        <tr><td>Cancel</td><td>Removes one Waste</td><td>Removes one Profit</td></tr>
        </tbody>
        </table>
        <p>After a Fail you can only give them away. An NPC spends what it is given, and the GM spends what is given to
        a
        bare number. The card suggests a pair and its spending: click any dice to pick them instead, or <em>Spend by
        hand</em> to place each die. A delivered Effect stays
        on its target as a
        @UUID[Compendium.fourfold.rules.JournalEntry.fourfoldRules000.JournalEntryPage.pageFights000000]{condition}.</p>
        <h2>Example</h2>
        <p>Bryn has Force 2 and uses @UUID[Compendium.fourfold.effects.Item.effStrike0000000]{Strike} (Harm 2) against a
        Result of 3. She rolls FOCUS 2, 5, 6 and BURDEN 1, 4. Three of her choices:</p>
        <table>
        <thead><tr><th>FOCUS</th><th>BURDEN</th><th>Result</th><th>Outcome</th><th>Profit</th><th>Waste</th></tr></thead>
        <tbody>
        <tr><td>6</td><td>4</td><td>4</td><td>Win</td><td>0</td><td>0</td></tr>
        <tr><td>5</td><td>1</td><td>6</td><td>Win</td><td>1</td><td>1</td></tr>
        <tr><td>2</td><td>1</td><td>3</td><td>Match</td><td>2</td><td>1</td></tr>
        </tbody>
        </table>
        <p>The first is a clean Win. She takes the second, spends the Profit to reach Harm 3, and spends the Waste on a
        complication: her sword sticks in the door frame.</p>
        <h2>Choosing a number</h2>
        <table>
        <thead><tr><th>Opposing Result</th><th>0</th><th>1</th><th>2</th><th>3</th><th>4</th></tr></thead>
        <tbody>
        <tr><td>Rank 0, one die of each, Wins</td><td>42%</td><td>28%</td><td>17%</td><td>8%</td><td>3%</td></tr>
        <tr><td>Rank 2, three FOCUS and one BURDEN,
        Wins</td><td>92%</td><td>83%</td><td>66%</td><td>49%</td><td>33%</td></tr>
        </tbody>
        </table>
        <p>Those are for d6s. The world's <strong>Reality Level</strong> sets the size of every die: Mundane d4, Heroic
        d6, Pulpy d8, Cinematic d10 or Over-the-top d12. Extra black dice give you more to pick from, so they make a Win
        more likely and a <em>clean</em> Win, with no Waste, less so. The dialog shows both chances.</p>
        <h2>Our rulings</h2>
        <p>These answers are Fourfold's own.</p>
        <ul>
        <li><strong>NPCs pick first.</strong> An NPC's pick is fixed before the player's, at its highest Result unless
        the GM chooses. The player picks knowing that Result.</li>
        <li><strong>Equals pick blind.</strong> When two player characters meet, or two NPCs, neither pick shows until
        both are in.</li>
        <li><strong>No cancelling on a Fail.</strong> After a Fail every one of your Profit and Waste goes to the
        opposition.</li>
        <li><strong>A Match spends like a Win.</strong> After a Match you have all four uses for your dice.</li>
        <li><strong>Given dice stay given.</strong> Dice that you receive go on your Features (if your Effect applies),
        on events, or cancel. They cannot be returned.</li>
        <li><strong>One kind to a Feature.</strong> A Feature takes Profit or Waste, never some of each.</li>
        <li><strong>Waste must be placed.</strong> You cannot finish with Waste left over. You can with Profit.</li>
        <li><strong>Unspent Profit lapses.</strong> Profit that you leave is gone, and cannot cancel Waste that reaches
        you later.</li>
        <li><strong>No outcome, no Effect.</strong> With no opposition stated, nothing is delivered until the GM gives
        an opposition or an outcome.</li>
        <li><strong>A failed Effect takes no dice.</strong> Neither the Features nor the bonus Effects of an Effect that
        failed can be spent on.</li>
        </ul>

  - _id: pageLots00000000
    name: Checks and Cast Lots
    type: text
    text:
      format: 1
      content: >-
        <p>Attributes and Difficulties are <strong>Tiers</strong>, usually from 0 to 10. If your attribute is at least
        the Difficulty, you succeed. Then you <strong>Cast Lots</strong>, a WEAL d4 and a WOE d4, to see whether fate
        has anything to add. A 4 on the WEAL die or a 1 on the WOE die means that it has.</p>
        <table>
        <thead><tr><th>WEAL die</th><th>WOE die</th><th>Lot</th><th>What happens</th></tr></thead>
        <tbody>
        <tr><td>4</td><td>4</td><td>CRIT</td><td>A brilliant success, and a great stroke of luck (a heightened
        WEAL)</td></tr>
        <tr><td>4</td><td>2 or 3</td><td>WEAL</td><td>The outcome stands, with a stroke of luck</td></tr>
        <tr><td>4</td><td>1</td><td>WASTE</td><td>Stalled: the attempt comes to nothing, good or bad</td></tr>
        <tr><td>2 or 3</td><td>1</td><td>WOE</td><td>The outcome stands, with a setback</td></tr>
        <tr><td>1</td><td>1</td><td>FUMBLE</td><td>A dreadful failure, and a great setback (a heightened WOE)</td></tr>
        </tbody>
        </table>
        <p>The other nine castings in sixteen change nothing. So one Tier matters a great deal: good enough succeeds 14
        times in 16, and one short succeeds 1 time in 16.</p>
        <p><strong>The Rule of Fours.</strong> Luck does not cross a gap of 4 Tiers. That far below the Difficulty, a
        CRIT cannot succeed unless it is an attack, though the GM may give a clue or Story Points. That far above, a
        FUMBLE cannot fail, though its WOE still comes. WASTE ignores the gap.</p>
        <p><strong>Players do the casting.</strong> An NPC's attribute is the Difficulty. When an NPC attacks, the
        player casts to defend.</p>
        <p><strong>Try again.</strong> If you were good enough and cast WOE, WASTE or FUMBLE, you may make a fresh Check
        when the story allows, perhaps with a modifier.</p>
        <h2>Story Points and Portents</h2>
        <p>After any Lot you may write what it means. If the GM takes it up, it happens, and it can earn you
        <strong>Story Points</strong>. You can also earn them by writing yourself into another character's FUMBLE. On
        your sheet they buy <strong>Portents</strong>, or stand in for <strong>Development Points</strong> to
        improve your character.</p>
        <p>Spend Portents on any casting to <strong>Re-tell</strong> it (cast again, and live with the new dice) or
        <strong>Blot it out</strong> (the Check never happened, and that is final). Either costs 1 on your own casting,
        2 on another player character's and 3 on the GM's or an NPC's. You can Re-tell as often as you can pay. In the
        story, only your character remembers the other version.</p>
        <h2>Example</h2>
        <p>Pell, with Subterfuge 5, creeps past a guard with Intuition 4. He casts WEAL 1 and WOE 1: FUMBLE, a failure.
        He pays a Portent to Re-tell, and casts WEAL 3 and WOE 1: WOE, a success. His player writes that he gets by but
        leaves a boot in the mud, and the GM awards a Story Point.</p>
        <h2>Our rulings</h2>
        <p>These answers are Fourfold's own.</p>
        <ul>
        <li><strong>An outclassed CRIT keeps its WEAL.</strong> A CRIT that the Rule of Fours stops from succeeding
        still brings its heightened WEAL.</li>
        <li><strong>Mastery survives a FUMBLE.</strong> The gap that saves a FUMBLE is an attribute 4 or more above the
        Difficulty, in an attack too.</li>
        <li><strong>A WOE can be tried again.</strong> A WOE allows another try although its Check succeeded.</li>
        <li><strong>The Try again modifier.</strong> It raises or lowers the attribute for the new Check. On a further
        try the new one replaces it.</li>
        <li><strong>The caster pays 1.</strong> A Portent costs 1 only when the character who pays is the one who cast.
        Any other player character pays 2, even one with the same player.</li>
        <li><strong>Private castings cost 3.</strong> A casting that the GM makes privately costs 3, whoever it is
        for.</li>
        <li><strong>Erased tellings take their results.</strong> What was written for a telling goes when it is Re-told
        or Blotted out. Story Points awarded for it stay.</li>
        </ul>

  - _id: pageAssess000000
    name: Assess
    type: text
    text:
      format: 1
      content: >-
        <p>Since one Tier decides most
        @UUID[Compendium.fourfold.rules.JournalEntry.fourfoldRules000.JournalEntryPage.pageLots00000000]{Checks}, it
        pays to size things up first. Assess takes no dice. The player says what they study, how boldly, and how long
        they will give it.</p>
        <ol>
        <li>Start with the character's Tier in a fitting attribute, their <strong>Proficiency</strong>.</li>
        <li>Add their <strong>commitment</strong>: −1 for only looking, 0 for careful handling, +1 for prodding or using
        tools, which may have consequences.</li>
        <li>The GM adjusts: +1 for time to spare, −1 or more for haste or duress.</li>
        </ol>
        <p>If that <strong>Effective Tier</strong> reaches the target's Tier, the player learns the Tier and any obvious
        special qualities. If not, they learn only whether it is <strong>near</strong> (a little past their skill) or
        <strong>far</strong> (past anything they thought possible).</p>
        <p>An object takes 4 + twice its Tier − Proficiency minutes. For a creature the GM sets the time: a few blows
        show Prowess; some minutes' work shows Survival, Subterfuge or Ingenuity; Willpower shows only under hardship;
        Intuition may never show. Having made a Check, a character can also Assess what they were up against, at
        commitment 0.</p>
        <h2>Example</h2>
        <p>Tock, with Ingenuity 5, studies a Tier 6 lock. Handling it carefully, the answer is near. Probing it with a
        wire, the answer is exact, after 11 minutes.</p>
        <h2>Our rulings</h2>
        <p>These answers are Fourfold's own.</p>
        <ul>
        <li><strong>Near and far.</strong> Falling short by 1 to 3 is near, and by 4 or more is far.</li>
        <li><strong>Minutes use plain Proficiency.</strong> The time ignores commitment and adjustment, and is never
        under a minute.</li>
        <li><strong>Minutes come with the Tier.</strong> A player sees the minutes only with an exact answer.</li>
        </ul>

  - _id: pageTask00000000
    name: Tasks
    type: text
    text:
      format: 1
      content: >-
        <p>Abilities and Tasks stand on one ladder of <strong>Levels</strong>. To set a Task Level, ask who could do the
        job on an ordinary day.</p>
        <table>
        <thead><tr><th>Level</th><th>Name</th><th>Who could do it</th></tr></thead>
        <tbody>
        <tr><td>0</td><td>Untrained</td><td>Anyone</td></tr>
        <tr><td>1</td><td>Neophyte</td><td>Someone with a knack</td></tr>
        <tr><td>2</td><td>Student</td><td>Someone taking lessons</td></tr>
        <tr><td>3</td><td>Apprentice</td><td>A worker who is closely watched</td></tr>
        <tr><td>4</td><td>Journeyman</td><td>A worker who is checked now and then</td></tr>
        <tr><td>5</td><td>Adept</td><td>A worker who is left to it</td></tr>
        <tr><td>6</td><td>Master</td><td>A master of the trade</td></tr>
        <tr><td>7</td><td>Grandmaster</td><td>A teacher of masters</td></tr>
        <tr><td>8</td><td>Paramount</td><td>The authority on the subject</td></tr>
        <tr><td>9</td><td>Legendary</td><td>The greatest living</td></tr>
        </tbody>
        </table>
        <p><strong>Often there is no roll.</strong> If your Ability Level is at least the Task Level, and you have the
        time, the tools and no unusual stress, you succeed at your own Level. A conflict is always stressful. You may
        roll anyway, and must keep the result.</p>
        <p>Otherwise roll 2d10 and add the modifier. Every full 2 above 11 lifts you a Level, and every full 2 below
        drops you one. Where you land is your <strong>Effect Level</strong>, and it succeeds if it is at least the Task
        Level.</p>
        <table>
        <thead><tr><th>Total</th><th>6–7</th><th>8–9</th><th>10–12</th><th>13–14</th><th>15–16</th></tr></thead>
        <tbody>
        <tr><td>Levels</td><td>−2</td><td>−1</td><td>0</td><td>+1</td><td>+2</td></tr>
        </tbody>
        </table>
        <p>A Task at your own Level succeeds 64% of the time; one Level up, 36%; one Level down, 79%. That is a
        <strong>Standard Test</strong>, and against a person the Task Level is their Ability Level. An <strong>Outcome
        Test</strong> has no Task Level: the Effect Level says how well you did, or who won the race.</p>
        <h2>The modifier</h2>
        <p><strong>Circumstances</strong> are things like weather, help and tools, from ±1 (minor) through ±3 (serious)
        to ±6 (incredible). <strong>Advantages</strong> (+1 to +3) and <strong>Adversities</strong> (−1 to −3) belong to
        a character, and the larger they are the more rarely they apply. Add only four numbers: the best Circumstance,
        the worst Circumstance, the best Advantage and the worst Adversity.</p>
        <h2>Extraordinary Results</h2>
        <p>A rolled Standard Test that lands 5 or more Levels from the Task Level, either way, is
        <strong>Extraordinary</strong>. The GM describes one that came from luck. The player describes one that came
        from skill or the want of it, subject to the GM's veto. Make it something that moves the story and that everyone
        enjoys, more than extra damage, and leave the character's concept alone unless their player agrees.</p>
        <h2>Example</h2>
        <p>Pell, with Locks 5, tries a Master's lock (6) in a hurry. He has good picks (+2), a lantern (+1), numb
        fingers (−1) and @UUID[Compendium.fourfold.advantages.Item.advEarForTumbler]{Ear for Tumblers} (+2). The picks
        outdo the lantern, so his modifier is +3. He rolls 4 and 7, for a total of 14: Effect Level 6, a success.</p>
        <h2>Our rulings</h2>
        <p>These answers are Fourfold's own.</p>
        <ul>
        <li><strong>Off the ladder.</strong> An Effect Level can pass 9 or fall below 0, where it shows as a plain
        number.</li>
        <li><strong>Modifiers reach ±9.</strong> Advantages add to Circumstances, for up to ±9 in all. A world setting
        holds the total to ±6.</li>
        <li><strong>Luck or skill.</strong> The distance from Task Level to Ability Level is skill. The distance from
        there to the Effect Level, modifier and all, is luck. Whichever went further toward the result caused it, and
        skill wins a tie. The GM may overrule this.</li>
        <li><strong>Automatic success can be lost.</strong> If a correction puts the Task above the Ability Level, an
        automatic success needs a Test after all.</li>
        </ul>

  - _id: pageGrit00000000
    name: Tests of Grit
    type: text
    text:
      format: 1
      content: >-
        <p>Use this for endurance, whether it lasts a minute under water or a decade at a workbench, when either ending
        would make a good story. It uses no attribute. It is kept on the character's sheet, so it can wait between
        sessions.</p>
        <h2>Muster Grit</h2>
        <table>
        <thead><tr><th>Grit</th><th>For</th></tr></thead>
        <tbody>
        <tr><td>+3</td><td>A soul</td></tr>
        <tr><td>+1 each</td><td>Being healthy, rested, fed</td></tr>
        <tr><td>+1</td><td>A strong motive</td></tr>
        <tr><td>+1</td><td>True Love or Pure Spite, or both</td></tr>
        <tr><td>+1 each</td><td>A past failure at such a task, a past success, a background in it</td></tr>
        <tr><td>+1 or −1 each</td><td>Whatever else the table agrees would help or hinder</td></tr>
        </tbody>
        </table>
        <p>Anyone with a soul musters at least 3. Anyone without can end up below 0. For a long task, judge health, rest
        and food across all of it.</p>
        <h2>Face three Challenges</h2>
        <p>They are <strong>Starting</strong>, <strong>Abiding</strong> and <strong>Ending</strong>. For each in turn,
        roll a d6, the <strong>Adversity Die</strong>, add it to your <strong>Pressure</strong>, and tell what happens.
        As soon as Pressure is greater than Grit you fail: you never got under way, you ran out of steam, or you spoiled
        the finish. Get through all three and you succeed.</p>
        <table>
        <thead><tr><th>Grit</th><th>6</th><th>8</th><th>10</th><th>12</th><th>14</th></tr></thead>
        <tbody>
        <tr><td>Succeeds</td><td>9%</td><td>26%</td><td>50%</td><td>74%</td><td>91%</td></tr>
        </tbody>
        </table>
        <h2>Take Risks</h2>
        <p>Before any die you may agree a <strong>Risk</strong> with the GM, something bad that could happen, and put it
        on as many empty faces of the d6 as you dare. Each face gives 1 Grit. If the Adversity Die shows one of them,
        the Risk comes to pass, however the task ends. Once a Challenge has failed it is too late.</p>
        <h2>Example</h2>
        <p>Bryn carries a hurt friend over a pass. She has a soul, is healthy and fed, has a strong motive and has made
        forced marches before, so she musters 7 Grit. That gives her a 16% chance. She rolls 3 for Starting. Worried,
        she puts "my knee gives out for good" on 4, 5 and 6, for 10 Grit and a 58% chance. Abiding is a 5, so the knee
        goes. Ending is a 2: Pressure 10 against Grit 10, a success. She limps from then on.</p>
        <h2>Our rulings</h2>
        <p>These answers are Fourfold's own.</p>
        <ul>
        <li><strong>A tie holds.</strong> Pressure equal to Grit passes, at Ending as at the other Challenges.</li>
        <li><strong>The floor comes before Risks.</strong> A soul lifts the muster to 3 first, and Risks add to
        that.</li>
        <li><strong>Abiding.</strong> The second Challenge is always called Abiding.</li>
        <li><strong>Risks look forward.</strong> A Risk watches only the dice rolled after it is taken. It comes to pass
        at most once, and its faces and Grit remain.</li>
        <li><strong>Risks lock on the next die.</strong> Agree a Risk aloud. The player can withdraw it, or the GM
        strike it, until the next die is rolled.</li>
        <li><strong>No second start.</strong> Undoing the start of a requested Test keeps it if a die has been rolled,
        and beginning again returns to it.</li>
        <li><strong>The GM's private Test.</strong> A private Test that the GM starts is hidden from the character's
        owners too, until it is revealed.</li>
        </ul>

  - _id: pageSecrets00000
    name: Secret rolls
    type: text
    text:
      format: 1
      content: >-
        <p>A roll from a sheet follows the mode in the chat bar, unless you change <em>Seen by</em> in the dialog. You
        can
        always see a Test of Grit that you started.</p>
        <h2>What a request hides</h2>
        <p>A request ignores the chat bar. The GM sends it to the whole table or
        only to those asked, and chooses what it conceals.</p>
        <table>
        <thead><tr><th>Concealed</th><th>The player sees</th><th>Good for</th></tr></thead>
        <tbody>
        <tr><td>The number and stakes</td><td>Their dice and the outcome, but no target number or odds</td><td>A lock of
        unknown make</td></tr>
        <tr><td>The reason (Lots only)</td><td>Their dice and the Lot, but not what it was for</td><td>An ambush, a
        fever, or a bluff</td></tr>
        <tr><td>Everything</td><td>Only that they rolled</td><td>A search that may have missed something</td></tr>
        </tbody>
        </table>
        <p>A request with no reason looks the same whether or not anything is behind it, so ask for an empty one now and
        then. Numbers that come from an NPC whom the player cannot observe start concealed, and a card calls a token by
        the token's name, so a disguise holds. An NPC whose token is hidden is "Someone unseen". A Test of Grit can
        conceal only its stakes.</p>
        <h2>The GM's own castings</h2>
        <p>From the Party panel, the GM can Cast Lots in secret. Players see that it happened and nothing more, and may
        spend 3 Portents to Re-tell it or Blot it out unseen. A casting with no trace shows them nothing, and is beyond
        Portents.</p>
        <p>The GM's tools, behind the three sliders on a card, show the card as any player sees it, and
        can reveal its outcome or the whole of it. The GM's note is never revealed.</p>
        <p>Secrets are never shown, but Foundry does send them to every browser. A player who opens the developer
        console can read them, in this system as in any other.</p>

  - _id: pageLinks0000000
    name: Asking for rolls
    type: text
    text:
      format: 1
      content: >-
        <p>The GM opens the Party panel from the Actors tab and clicks <em>Ask for a roll</em>. Everyone who is asked
        answers on the same card.</p>
        <p>Under <em>Modifiers</em>, click a size and type a name for whatever helps or hinders, such as −2 for
        darkness. The players cannot remove the GM's modifiers.</p>
        <p>A request can offer a choice of attribute, and can have <em>stakes</em>: a condition for each who fails.</p>
        <p>To mend a mistake afterwards, click the button with three sliders on the card. <em>Correct</em> changes a
        number or a modifier and keeps the dice, <em>Rule it</em> sets the outcome, and <em>Undo</em> takes back the
        last step.</p>
        <h2>Links and commands</h2>
        <p>To prepare a request, fill in the dialog, click <em>Copy as link</em>, and paste into a journal page. It
        becomes a button that asks the selected characters, or the whole party if none is selected. You can also type a
        request in the chat, or in a journal with two square brackets on each side.</p>
        <table>
        <thead><tr><th>Write</th><th>For</th></tr></thead>
        <tbody>
        <tr><td><code>/pool Force 3</code></td><td>A FOCUS/BURDEN Test against a Result of 3</td></tr>
        <tr><td><code>/lots Prowess 5</code></td><td>A Check at Difficulty 5</td></tr>
        <tr><td><code>/lots</code></td><td>A casting with no reason given</td></tr>
        <tr><td><code>/lots secret</code></td><td>The GM's own secret casting</td></tr>
        <tr><td><code>/task Locks 4</code> or <code>/task Locks Journeyman</code></td><td>A Task at Level 4</td></tr>
        <tr><td><code>/task Locks 4 -2 darkness</code></td><td>The same, with a modifier</td></tr>
        <tr><td><code>/task Athletics</code></td><td>An Outcome Test</td></tr>
        <tr><td><code>/grit Cross the desert</code></td><td>A Test of Grit</td></tr>
        <tr><td><code>/assess Ingenuity 6 "The vault door"</code></td><td>An Assessment of a Tier 6 door</td></tr>
        </tbody>
        </table>
        <p>Players do not see the number unless you add the word <code>open</code>. They can click an open link to roll
        it themselves. A label goes in braces after the brackets: <code>{Pick the lock}</code>.</p>
        <p>An NPC that lacks an attribute uses its <em>Everything else</em>, so a name and three numbers make a whole
        NPC.</p>
        <h2>Our rulings</h2>
        <p>These are Fourfold's own house rules.</p>
        <ul>
        <li><strong>One modifier for every game.</strong> A modifier, from the GM or a condition, adds that many FOCUS
        dice if it helps and BURDEN dice if it hinders. In a Check it moves the attribute by that many Tiers, for the
        Rule of Fours too. In a Task it is a Circumstance, and does not stack with others. In a muster it is worth 1
        Grit either way, whatever its size.</li>
        <li><strong>An NPC's conditions.</strong> The modifiers of whoever does not roll count with their sign reversed.
        In Cast Lots they move the Difficulty, and in a Task they are Circumstances of the roller's.</li>
        <li><strong>The GM can insist on dice.</strong> In a request the GM can deny the time, the tools or the calm
        that an automatic success needs. A contest with another character always counts as stress, and while rounds are
        counted the dialog starts with stress ticked.</li>
        </ul>

  - _id: pageFights000000
    name: Fights and harm
    type: text
    text:
      format: 1
      content: >-
        <p>Fourfold has no turn order or hit points, and this page is our own advice. Decide what would make the
        opposition
        stop, and go each time to whoever is in most danger or has waited longest.</p>
        <p>To attack, target the foe and roll an Effect. In a
        @UUID[Compendium.fourfold.rules.JournalEntry.fourfoldRules000.JournalEntryPage.pagePool00000000]{FOCUS/BURDEN
        Test} both sides roll, and a defender who wins hits back. In
        @UUID[Compendium.fourfold.rules.JournalEntry.fourfoldRules000.JournalEntryPage.pageLots00000000]{Cast
        Lots} the foe's Tier is the Difficulty, and in a
        @UUID[Compendium.fourfold.rules.JournalEntry.fourfoldRules000.JournalEntryPage.pageTask00000000]{Task}
        its Level is the Task Level.</p>
        <h2>The GM's turn</h2>
        <p>In the Party panel, click the crosshairs in a character's row,
        then an attack in the NPC's row. The player answers on the card, except in a Task. The NPC remembers its target.
        It is out of
        the fight when its Harm reaches its <em>Out at</em>, or when you click the skull.</p>
        <p><em>Count rounds</em> makes the panel show who has acted this round, and runs each Duration down.
        <em>End the fight</em> offers a list of conditions to clear. For about three rounds, match the party's
        middling fighter, and let the NPCs' Out at add up to 3 for each character.</p>
        <h2>Conditions</h2>
        <p>A hit stays on its target as a <strong>condition</strong>, which shows on the sheet and the token. Undoing or
        correcting the card changes it to match.</p>
        <p>As a guide, Harm 1 stings, Harm 3 takes someone out of the fight, and Harm 5 kills. To heal a wound, click
        its Feature to reduce it, or the cross to remove it. To make it count in rolls, click its name and give it a
        modifier.</p>
        <h2>Our rulings</h2>
        <p>These are Fourfold's own house rules.</p>
        <ul>
        <li><strong>Effects stay.</strong> A delivered Effect stays as a condition on its target, or on its user if it
        is for them. Only Features that are ticked as staying land, and none at 0. With nothing to land, it leaves no
        condition.</li>
        <li><strong>Wards.</strong> A ward changes no number by itself, but the GM can take its Rank off a wound.</li>
        <li><strong>Other things can stay.</strong> A Risk that comes to pass stays on its character. A written result,
        a bonus Effect or a complication can be kept as a condition too.</li>
        <li><strong>Totals are only shown.</strong> Features of the same name are added up. A condition changes no roll
        until it is given a modifier.</li>
        <li><strong>Harm is an injury.</strong> A condition that lands with Harm is an injury, which unticks healthy in
        a muster of Grit.</li>
        <li><strong>Stakes.</strong> A request's stakes land once on each who fails, even if they then try again. A
        Match and a WASTE land nothing.</li>
        <li><strong>Hidden outcomes wait.</strong> The condition from a hidden or concealed outcome lands only when the
        GM applies it or reveals the card.</li>
        <li><strong>Attacks.</strong> A roll for an Effect is an attack, unless the Effect is for its user. So is a
        Check against a target with an attribute that is marked as attacking, and a Task that its roller ticks as one. A
        Check or a Task that attacks with no Effect delivers Harm 1.
        A character who makes a Test for no Effect is not hit back.</li>
        <li><strong>Effects in every game.</strong> An Effect is rolled with the attribute that it names, in that
        attribute's game. If that game is off, it uses the attribute that attacks, or else the best.</li>
        <li><strong>A better hit.</strong> The first Feature that stays rises by 1 for an attacker's CRIT or a
        defender's FUMBLE, and in a Task by 1 for each full 2 Levels beyond the Task Level. It never passes 5.</li>
        <li><strong>An NPC's attacks.</strong> An NPC attacks with its Effects, except wards, or else has a plain attack
        in each game. It takes the suggested spending, which the GM can change.</li>
        <li><strong>Several targets.</strong> One attack on several targets is one card, with a roll and an outcome for
        each. If an NPC attacks a character by Cast Lots, any NPC that it also attacks casts to defend, at once.</li>
        <li><strong>The usual defence.</strong> An attribute is opposed by itself, unless the world's list names
        another, as Intuition for Subterfuge. In a FOCUS/BURDEN contest a defender starts from the better of that and
        Counter, and a character can choose another. A character who lacks the attribute that meets an attack by Cast
        Lots or a Task uses the one that they attack with, or else their first.</li>
        </ul>

  - _id: pageCampaign0000
    name: A campaign
    type: text
    text:
      format: 1
      content: >-
        <p><strong>Your own attributes.</strong> In the game settings, <em>Edit the attributes</em> replaces ours, and
        <em>Export setting</em> there takes them to another world. <em>Paste a table</em>, there and in the Actors tab,
        takes
        attributes and NPCs from a spreadsheet.</p>
        <p><strong>New characters.</strong> A blank sheet opens on its <em>Guide</em>, which suggests whatever
        its player leaves open.</p>
        <p><strong>Advancement.</strong> While a character can afford it, the sheet offers to raise a Rank, a Tier or a
        Level. Development Points are spent first, and Story Points make up the rest. The GM is
        told, and can undo it.</p>
        <p><strong>The chronicle.</strong> The <em>Chronicle</em> tab of a sheet is that character's dated history.
        It outlasts the chat, and its owner can add notes.</p>
        <p><strong>The write-up.</strong> Before clearing the chat, the GM clicks <em>Write up</em> in the Party
        panel. The evening becomes a page in the journal <em>The story so far</em>, and its secrets go in a second one,
        for
        the GM.</p>
        <h2>Our rulings</h2>
        <p>These are Fourfold's own house rules.</p>
        <ul>
        <li><strong>A new character.</strong> Ranks add up to 1 for each attribute, with 3 extra FOCUS dice; Tiers to 10
        for every 3 attributes; and Levels to 5 for every 2, rounded up. A character also takes two Effects and, with
        Tasks, an Advantage and an Adversity. The GM can change the totals.</li>
        <li><strong>One for one.</strong> A Story Point buys one Portent, or stands in for one Development Point, unless
        the GM changes the prices.</li>
        <li><strong>Raising a rating.</strong> A raise costs as many Development Points as the new Tier or Level, and at
        least 1. A Rank costs three times that. The GM can change each price, or make it flat.</li>
        </ul>
