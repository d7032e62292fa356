package dogwatch.sim.talk;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.SharedGame;
import java.util.List;
import java.util.stream.Stream;

/** A repair for two or more players, who each see a part of it and must talk. */
public interface CrewGame<O, V extends CrewView> extends SharedGame<O, CrewAction, V> {
    /** Returns the game's information, with the two seats that it has unless more people join. */
    static GameInfo infoOf(MiniGameDefinition definition, int rulesVersion) {
        GameInfo alone = GameInfo.stationGame(definition, rulesVersion);
        return new GameInfo(definition, rulesVersion, alone.pacing(), new GameInfo.Seats(2, 0), alone.stepCap());
    }

    /** Returns how many words it takes to say the phrase, which sets how long that takes. */
    int wordsIn(Phrase phrase);

    @Override
    default List<CrewAction> illegalActions(V view) {
        Stream<CrewAction> outOfRange = view.display().panel().sections().stream()
                .flatMap(section -> section.controls().stream())
                .map(control -> new CrewAction.Work(control.id(), Integer.MIN_VALUE));
        return Stream.concat(Stream.of(new CrewAction.Work("", 0), new CrewAction.Say(Phrase.of(""))), outOfRange)
                .toList();
    }
}
