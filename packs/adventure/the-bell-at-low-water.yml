_id: bellAtLowWater00
_key: "!journal!bellAtLowWater00"
name: The Bell at Low Water
pages:
  - _id: pageBefore000000
    name: Before you start
    type: text
    text:
      format: 1
      content: >-
        <p>An adventure for two to four characters and about three hours. Read this page now, and each of the others as
        you reach it. Each scene brings in a procedure and links to its rules.</p>
        <h2>What is going on</h2>
        <p>Two hundred years ago the sea took Sallow Abbey in the middle of the night service, with the monks still in
        their stalls. Once a year the lowest tide uncovers the causeway, and the drowned get up to look for more voices
        for the choir. The abbey bell, rung until dawn, keeps them from the village of Eelmarket. That tide is
        tonight.</p>
        <p>A relic thief, Odo Vetch, has a buyer for the bell's silver clapper. He bought the tower key from the reeve,
        greased the old ringer's doorstep, and sent two hirelings over by boat. They have the clapper, but the ebb has
        left their boat on the mud. Now Odo, dressed as a pilgrim, needs someone to see him safely across.</p>
        <p>Nobody alive knows that there is a peal which would end the service for good.</p>
        <h2>Set up</h2>
        <ol>
        <li>In the welcome window, which the game settings open again, add the sample party and give each player one
        of @UUID[Compendium.fourfold.characters.Actor.charBrynAshlock0]{Bryn},
        @UUID[Compendium.fourfold.characters.Actor.charIlseMarrow00]{Ilse},
        @UUID[Compendium.fourfold.characters.Actor.charPellQuickwat]{Pell} and
        @UUID[Compendium.fourfold.characters.Actor.charTock00000000]{Tock}.
        Leave all four procedures on, and the Reality Level at Heroic.</li>
        <li>The party and one Ghoul are on the map. Hide the Ghoul. From the Actors tab, drag onto the map
        @UUID[Compendium.fourfold.npcs.Actor.npc3MotherTansy0]{Mother Tansy},
        @UUID[Compendium.fourfold.npcs.Actor.npc5ReeveCorrow0]{Reeve Corrow} and
        @UUID[Compendium.fourfold.npcs.Actor.npc4OdoVetch0000]{Odo Vetch}, whose token is named Lantern Pilgrim. Add
        two more @UUID[Compendium.fourfold.npcs.Actor.npc1Ghoul0000000]{Ghouls}, two
        @UUID[Compendium.fourfold.npcs.Actor.npc2HiredBlade00]{Hired Blades} and
        @UUID[Compendium.fourfold.npcs.Actor.npc6DrownedAbbot]{the Drowned Abbot}, hidden until they appear.</li>
        <li>Read @UUID[Compendium.fourfold.rules.JournalEntry.fourfoldRules000.JournalEntryPage.pageStart0000000]{Start
        here}.</li>
        </ol>
        <h2>Asking for rolls</h2>
        <p>The buttons with dice in these pages ask for a roll, from the characters whose tokens you have selected or
        else from everyone. Each carries its scene's situation, such as darkness or stress, so nobody has to type it.
        Most open a dialog where you can change who and what; the paper plane beside one sends it at once. Each player
        answers on the card in chat, with one click, or with <em>Options</em> to add Advantages, extra dice or an
        Effect.</p>
        <p>A roll from a sheet is made against whichever token its user has targeted, so clear a target when you are
        done with it. Boxed passages are for reading aloud.</p>
        <h2>The panel</h2>
        <p>Click <em>Party</em>, in the Actors tab, or press Shift+P. It shows who is being waited for, and has a row
        for each character and each NPC in the scene, with their attacks and conditions. You will not need an NPC's
        sheet tonight, except to read its notes.</p>
        <h2>Helps and hindrances</h2>
        <p>No failed roll stops the story. What the party wins or loses on the way becomes a <strong>Help</strong> or a
        <strong>Hindrance</strong>, worth 1 Grit either way when someone finally takes the bell rope. Keep the list
        where the players can see it, and do not tell them yet what it is for.</p>

  - _id: pageInn000000000
    name: The Eel and Candle
    type: text
    text:
      format: 1
      content: >-
        <p><em>Half an hour. Teaches
        @UUID[Compendium.fourfold.rules.JournalEntry.fourfoldRules000.JournalEntryPage.pageTask00000000]{Tasks} and
        @UUID[Compendium.fourfold.rules.JournalEntry.fourfoldRules000.JournalEntryPage.pageAssess000000]{Assess}.</em></p>
        <blockquote class="fourfold ff-aloud"><p>The sea has gone out so far that you cannot hear it. In the inn, every
        shutter is barred and nobody is drinking. An old woman sits by the fire with her foot on a stool, and she has
        been looking at you since you came in. "You have legs," she says. "I have a bell that needs ringing, and until
        moonrise to find a fool."</p></blockquote>
        <p>Ask each player why their character says yes. The answer is their strong motive in the last scene. The
        village offers forty crowns and a hot supper.</p>
        <h2>Mother Tansy</h2>
        <p>@UUID[Compendium.fourfold.npcs.Actor.npc3MotherTansy0]{Tansy} tells them about the flood, the choir and the
        bell, and gives them
        @UUID[Compendium.fourfold.adventure.JournalEntry.bellAtLowWater00.JournalEntryPage.pageMap000000000]{her map}.
        It keeps no secrets: click the picture, and choose <em>Show Players</em> in the window that opens. She slipped
        on her own step this morning, for the first time in fifty years.</p>
        <ul>
        <li>Anyone who looks at the step rolls [[/task Craft Student open]]{Craft, Level 2}. There is no hurry, so each
        of the ready characters can click <em>Options</em> and <em>Succeed without dice</em>. Someone has rubbed it with
        lamp oil, scented like a shrine's.</li>
        <li>She will teach the long, slow stroke to anyone who asks:
        [[/task Athletics Apprentice open, +1 Coaching, stress]]{Athletics, Level 3}. Her shouting helps, and is
        stressful enough to need dice. If anyone succeeds, that is one <strong>Help</strong>.</li>
        </ul>
        <h2>The reeve</h2>
        <blockquote class="fourfold ff-aloud"><p>At the corner table a woman in a chain of office is adding up a column
        of figures. She has been adding up the same one since you came in. "There is nothing out there but mud," she
        says, to the figures.</p></blockquote>
        <p>@UUID[Compendium.fourfold.npcs.Actor.npc5ReeveCorrow0]{Reeve Corrow} says that she has mislaid the tower key,
        and that it is all nonsense anyway. To press her, a player targets her token and clicks Persuasion on their own
        sheet. Remind them to tick any Advantage or Adversity that fits.</p>
        <p>On a success she admits that she sold the key to "a collector's agent", by letter, to pay for the sea wall.
        She promises to bring the village down to the shore with lamps, which is a <strong>Help</strong>. On a failure
        she leaves, and the innkeeper mentions how suddenly the wall got built.</p>
        <h2>The pilgrim</h2>
        <blockquote class="fourfold ff-aloud"><p>A man in a broad hat gets up from the settle, wincing. The tin badges
        on his staff chime. "Forgive me, friends. I have walked ninety miles to pray at that altar. Might I carry your
        light?"</p></blockquote>
        <p>A @UUID[Compendium.fourfold.npcs.Actor.npc4OdoVetch0000]{footsore pilgrim} begs to come along and pray at the
        abbey. He is kind, useful and carries the lantern. If refused, he follows.</p>
        <ul>
        <li>Ask everyone for an [[/lots Intuition 6]]. No character is that sharp, so it is down to luck. Whoever casts
        a WEAL or a CRIT notices that his boots are new and his lamp smells sweet.</li>
        <li>If someone is suspicious, select their token and have them
        [[/assess Ingenuity 5 "The pilgrim's staff" qualities "It hides a sword."]]{Assess the staff}. Tock learns with
        care what the @UUID[Compendium.fourfold.gear.Item.gearPilgrimsStaf]{staff} hides, and Ilse by prodding.</li>
        </ul>
        <p>If they unmask him now, good. He offers to call off his men in return for his freedom, and means to bolt with
        the clapper at the first chance.</p>

  - _id: pageCauseway0000
    name: The causeway
    type: text
    text:
      format: 1
      content: >-
        <p><em>Three quarters of an hour. Teaches
        @UUID[Compendium.fourfold.rules.JournalEntry.fourfoldRules000.JournalEntryPage.pageLots00000000]{Checks},
        Portents and
        @UUID[Compendium.fourfold.rules.JournalEntry.fourfoldRules000.JournalEntryPage.pageSecrets00000]{secret
        rolls}.</em></p>
        <blockquote class="fourfold ff-aloud"><p>A mile of green stones runs out across the mud toward a tower with the
        moon behind it. On either side, things that the sea has never uncovered are ticking and dripping. Far ahead,
        very low, somebody is singing.</p></blockquote>
        <h2>The fog</h2>
        <p>As they set out, [[/lots secret note "The night's weather"]]{cast in secret} for the night's luck. The
        players see that you cast, and someone may pay 3 Portents to change it blind. Say nothing about it.</p>
        <table>
        <thead><tr><th>Lot</th><th>The night</th></tr></thead>
        <tbody>
        <tr><td>CRIT or WEAL</td><td>Stays clear. The party sees the ghouls coming, and there are only two.</td></tr>
        <tr><td>WASTE or none</td><td>Turns misty. Play the scene as written.</td></tr>
        <tr><td>WOE or FUMBLE</td><td>Brings thick fog. The ghouls strike first, and the damp has swollen the bell rope:
        a <strong>Hindrance</strong>.</td></tr>
        </tbody>
        </table>
        <h2>The gap</h2>
        <blockquote class="fourfold ff-aloud"><p>The stones stop. Thirty metres on they begin again, and between lies
        mud as smooth as a plate. It is not on the map. A bubble rises in it, considers you, and
        bursts.</p></blockquote>
        <p>The pilgrim points confidently to the worst way round. Ask whoever leads for
        [[/lots Survival 4 open]]{Survival, Difficulty 4}, or for [[/lots Survival 4 open, -1 Thick fog]]{the same in
        thick fog}. Success finds firm ground. Failure means an hour of wading: switch off each character's Rested, the
        moon under their name in the panel.</p>
        <p>On the first Lot of the evening, stop and invite the player to write what it means on the card. Click
        <em>Accept</em>, which awards a Story Point. A result that should last can be kept as a condition from the card.
        On the first bad one, point out Re-tell.</p>
        <p>A little further on, ask everyone to [[/lots]]{Cast Lots, with no reason given}. There is no reason. Look at
        the dice, say "thank you", and go on.</p>
        <h2>The ghouls</h2>
        <p>At the abbey steps, ask them to [[/lots]]{Cast Lots} again. This time it matters. Anyone with a WEAL or CRIT
        sees the mud move and acts first. Anyone with a WOE or FUMBLE is seized by the ankle and must defend at
        once.</p>
        <blockquote class="fourfold ff-aloud"><p>The stones beside the path unfold long arms. They were people once, and
        they are very glad to see your lantern.</p></blockquote>
        <p>There are three @UUID[Compendium.fourfold.npcs.Actor.npc1Ghoul0000000]{Ghouls}, with Prowess 3. Run this as a
        short @UUID[Compendium.fourfold.rules.JournalEntry.fourfoldRules000.JournalEntryPage.pageFights000000]{fight
        with Checks}, from the panel.</p>
        <ol>
        <li>Click <em>Count rounds</em>. The rows then show who has acted, and <em>Next round</em> clears them.</li>
        <li>To attack, a player targets a ghoul, clicks Prowess, and chooses an Effect such as Strike if they have one.
        The wound lands by itself.</li>
        <li>On a ghoul's turn, click the crosshairs in a character's row and then <em>Cold Bite</em> in the ghoul's. The
        player casts to defend, and is bitten if they fail. After a WOE or a FUMBLE, drag
        @UUID[Compendium.fourfold.conditions.Item.conFeverish00000]{Feverish} onto their row, which counts against their
        rolls.</li>
        <li>A ghoul is out at Harm 4, so the fight takes about three rounds. One good idea deals with a ghoul too: click
        the skull in its row.</li>
        </ol>
        <p>A ghoul's Tier is concealed, so <em>Offer Try again</em> is on your card when the rules allow it.</p>
        <p>Ilse is no match for a ghoul. She will need ideas, so reward them:</p>
        <ul>
        <li>Drawing the ghouls off with a thrown light is a [[/lots Subterfuge 4, +1 A thrown light]].</li>
        <li>Facing one down with a prayer for the dead is a [[/lots Willpower 5]].</li>
        </ul>
        <p>When the last slides back into the mud, end the fight. By then the pilgrim
        has gone, and his lantern is bobbing away round the side of the abbey.</p>

  - _id: pageAbbey0000000
    name: The water gate
    type: text
    text:
      format: 1
      content: >-
        <p><em>Three quarters of an hour. Teaches
        @UUID[Compendium.fourfold.rules.JournalEntry.fourfoldRules000.JournalEntryPage.pagePool00000000]{FOCUS/BURDEN
        Tests} and contests.</em></p>
        <blockquote class="fourfold ff-aloud"><p>The tower door stands open, with a key in it. Something heavy has been
        dragged down the stairs and away through the cloister. Overhead the wind moves the great bell, and it makes no
        sound at all.</p></blockquote>
        <h2>The cloister</h2>
        <p>The trail ends at an iron gate, locked from the far side. They can pick it with a
        [[/task Locks Master, -1 Darkness]] or burst it with [[/pool Force 2 open, focus 1 Rusted hinges]]{Force against
        2}. If they fail they must climb the wall, and the men beyond are ready. If a player gives you Waste, spend it
        on noise, which has the same effect.</p>
        <p>Worn letters run round the cloister wall. Reading them is a [[/task Lore Master, no time]], and Ilse has the
        Advantage for it. Any attempt gives the first sentence, and a success gives both:</p>
        <blockquote class="fourfold ff-aloud"><p>Let no brother leave his place until the close is rung. The close is
        three, and three, and one, and the Abbot shall say that it is enough.</p></blockquote>
        <h2>The boat</h2>
        <blockquote class="fourfold ff-aloud"><p>A boat lies tilted on the mud below the water gate. Two people with
        swords are trying to push it toward a sea that is not there. Your pilgrim is standing very straight, telling
        them what he thinks of them.</p></blockquote>
        <p>Rename his token Odo Vetch. The @UUID[Compendium.fourfold.gear.Item.gearBellClapper0]{clapper} is in the
        boat. Let the players choose their way to it. In each contest the player targets a token and clicks the
        attribute, the NPC's Result appears first, and the player picks dice knowing what to beat.</p>
        <ul>
        <li><strong>Fight.</strong> Force against a @UUID[Compendium.fourfold.npcs.Actor.npc2HiredBlade00]{Hired Blade},
        with an Effect such as @UUID[Compendium.fourfold.effects.Item.effShieldRush000]{Shield Rush}. The winner's
        Effect lands on the loser as a condition, and the panel totals it. Any Harm ends a Blade's interest. For a
        Blade's turn, target a character and click <em>Strike</em> in the panel.</li>
        <li><strong>Steal it.</strong> Access against @UUID[Compendium.fourfold.npcs.Actor.npc4OdoVetch0000]{Odo}, with
        @UUID[Compendium.fourfold.effects.Item.effSlipPast00000]{Slip Past}. The player adds a FOCUS die for a
        distraction, and a BURDEN die if the men are ready.</li>
        <li><strong>Tell the Blades what is singing.</strong> [[/pool Access 1 open]]{Access against 1}, with
        @UUID[Compendium.fourfold.effects.Item.effCuttingWord00]{Cutting Word} if Ilse does the telling. If the party
        has a ghoul's claw or a fresh bite to show, ask for [[/pool Access 1 open, focus 1 Proof]]{the same with proof}.
        Blades who change sides will hold the tower stairs, which is a <strong>Help</strong>.</li>
        </ul>
        <p>Good uses for Waste: the lantern goes out, someone sinks to the thigh, the clapper rings against a stone and
        the singing stops to listen.</p>
        <h2>The chase</h2>
        <p>Once he is losing, Odo snatches the clapper and runs, unless it is already gone. Select his token, ask for
        [[/task Athletics, -2 Deep mud, stress]]{an Athletics Outcome Test}, and tick him and everyone who follows. Roll
        for him on the card, which ranks the runners. Anyone level with him or ahead brings him down. If nobody does, he
        runs straight into the choir, drops the clapper and is led indoors. Fetching it out from among them costs
        precious time: a <strong>Hindrance</strong>.</p>

  - _id: pageTower0000000
    name: The tower
    type: text
    text:
      format: 1
      content: >-
        <p><em>Three quarters of an hour. Teaches the
        @UUID[Compendium.fourfold.rules.JournalEntry.fourfoldRules000.JournalEntryPage.pageGrit00000000]{Test of
        Grit}.</em></p>
        <blockquote class="fourfold ff-aloud"><p>The church doors open. They come out two by two, hoods up, water
        running from their sleeves, and turn toward the lights of the village.</p></blockquote>
        <p>Hanging the clapper is [[/task Craft Adept open, stress, no time]]{Craft, Level 5}, under stress. It goes up
        either way: true, which is a <strong>Help</strong>, or lashed on with a belt, which is a
        <strong>Hindrance</strong>.</p>
        <h2>The long peal</h2>
        <p>Ask who takes the rope, and give that character alone [[/grit Ring the bell until dawn, kind: Vigil]]. Their
        player begins the Test and ticks the muster on its card. Everyone is strongly motivated, and Tock, who struck
        the hours for a century, has a background. A wound that nobody has tended unticks <em>healthy</em>. They click
        <em>Advantage</em> for each Help and <em>Disadvantage</em> for each Hindrance, with one more Help for each
        friend who says how they will keep the ringer going. <em>Save the muster</em> shows it to the table.</p>
        <p>Point out the odds, then offer these for <em>Take a Risk</em>. They are meant to need some: 10 Grit is an
        even chance.</p>
        <ul>
        <li>I never hear properly again.</li>
        <li>The rope takes the skin from my hands.</li>
        <li>The bell cracks at dawn, and will not serve another year.</li>
        <li>The Abbot learns my name.</li>
        </ul>
        <p>Roll one Challenge at a time, and play what lies between.</p>
        <p><strong>Starting.</strong> The bell weighs as much as a cart and has to be coaxed. At its first note the
        procession stops, and turns toward the tower.</p>
        <p><strong>Before Abiding,</strong> the choir climbs the stairs. Each of the others holds them back, with
        [[/pool Counter 2 open, focus 1 Narrow stairs]]{Counter against 2} or
        [[/lots Prowess 4 open, +1 Narrow stairs]]{Prowess, Difficulty 4}. Whoever fails is
        @UUID[Compendium.fourfold.conditions.Item.conWounded000000]{Wounded}, and falls back a flight. If they all fail,
        the ringer is next: offer "they drag me under for a moment, and I come back changed" as a Risk.</p>
        <p><strong>Abiding.</strong> Hours pass. Ask the ringer what they think about.</p>
        <p><strong>Before Ending,</strong> @UUID[Compendium.fourfold.npcs.Actor.npc6DrownedAbbot]{the Abbot} comes up
        through the floor with the tide. Ask for a [[/lots Willpower 4]]; whoever fails finds that they are singing, and
        is @UUID[Compendium.fourfold.conditions.Item.conFrightened000]{Frightened} until a friend shakes them out of
        it.</p>
        <blockquote class="fourfold ff-aloud"><p>"You are making a great deal of noise," he says gently, "and we are at
        prayer. Is it the close? We have been listening for it such a long time."</p></blockquote>
        <p>His Prowess is 9, so only a CRIT on an attack can touch him. He sweeps the room with
        @UUID[Compendium.fourfold.effects.Item.effUndertow00000]{Undertow}: target a character and click
        <em>Undertow</em> in his row of the panel. But he would much rather talk. Convincing him that the service is
        over takes [[/task Persuasion Adept, stress]]{Persuasion}, or
        [[/task Persuasion Adept, +4 "The close is rung", stress]]{Persuasion as the close is rung} if the ringer sounds
        three, and three, and one. If they missed that line, he hums it while he waits, and an [[/lots Intuition 4]]
        catches it.</p>
        <p><strong>Ending.</strong> The sky greys, and the ringer can no longer feel their arms. Roll the last die.</p>
        <h2>If the bell stops</h2>
        <p>The choir sets off for the village, and the Abbot stays behind to thank the ringer for the quiet. Play his
        conversation now if you have not yet. It is the last chance.</p>

  - _id: pageDawn00000000
    name: Dawn
    type: text
    text:
      format: 1
      content: >-
        <p><em>A quarter of an hour.</em></p>
        <blockquote class="fourfold ff-aloud"><p>The east turns the colour of an oyster shell. With a long breath the
        sea comes back over the mud, and takes the causeway one stone at a time. Across the water, somebody in Eelmarket
        unbars a shutter.</p></blockquote>
        <table>
        <thead><tr><th>The bell</th><th>The Abbot</th><th>What the morning brings</th></tr></thead>
        <tbody>
        <tr><td>Rang until dawn</td><td>Persuaded</td><td>He says, "It is enough." The monks put back their hoods, look
        at the sunrise, and are foam. Nobody need ever ring again.</td></tr>
        <tr><td>Rang until dawn</td><td>Not persuaded</td><td>The drowned file back to their stalls. Eelmarket has
        another year, and Tansy has an apprentice, if one of the party will have it.</td></tr>
        <tr><td>Stopped</td><td>Persuaded</td><td>He calls them home from the very doorsteps. They go for good, but one
        villager has already joined the line.</td></tr>
        <tr><td>Stopped</td><td>Not persuaded</td><td>Nine beds are empty and wet. The choir is louder now, and the nine
        might yet be fetched back.</td></tr>
        </tbody>
        </table>
        <p>A fishing boat takes the party off at high water. Before you finish:</p>
        <ol>
        <li>Ask what they do about Odo, if they have him, and about the reeve.</li>
        <li>Each Risk that came to pass is now a condition on the ringer's sheet. Ask its player how it shows, and
        whether it will heal. Remove the conditions that a few days in bed would cure.</li>
        <li>In the panel, click <em>Rest</em> and <em>Feed</em>. Award everyone a Story Point, and another for the
        table's favourite written result. On their sheets these buy Portents or raise a rating.</li>
        <li>If Tock rang until dawn, tell its player to switch on Soul. Do not explain.</li>
        </ol>
        <p>Last, [[/lots secret note "Odo's buyer"]]{cast in secret} for Odo's buyer, who has paid in advance. With a
        WEAL or CRIT, she would like to hire the people who beat him. With a WOE or FUMBLE, she is already on the road.
        Otherwise she writes a letter, and it is very polite.</p>

  - _id: pageMap000000000
    name: "Handout: Tansy's map"
    type: image
    src: systems/fourfold/assets/handouts/sallow-abbey.svg
    image:
      caption: >-
        From Eelmarket, a mile of causeway crosses the mud to the steps of Sallow Abbey, with its bell tower, church,
        cloister and water gate.
