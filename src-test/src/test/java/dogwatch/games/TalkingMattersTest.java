package dogwatch.games;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.app.format.Json;
import dogwatch.fx.board.ViewRegistry;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Replay;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.talk.CrewAction;
import dogwatch.sim.talk.CrewGame;
import dogwatch.sim.talk.CrewView;
import dogwatch.sim.talk.PhraseChoice;
import dogwatch.sim.talk.SeatDisplay;
import dogwatch.sim.talk.SilencedGame;
import dogwatch.styles.text.Texts;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every crew game must show: that it is won by talk, and that its bots say only what a person could. */
class TalkingMattersTest {
    private static final int RUNS = Math.max(50, Registered.SEEDS);

    static List<String> crewTypes() {
        return Registered.types().stream()
                .filter(type -> Registered.game(type) instanceof CrewGame)
                .toList();
    }

    @ParameterizedTest(allowZeroInvocations = true)
    @MethodSource("crewTypes")
    @Slow
    void expertsWinWithMessagesAndLoseWithout(String type) {
        Simulation experts = Simulation.of(3, List.of(), Skill.EXPERT, RUNS);

        assertThat(experts.run(Registered.game(type)).rate(Outcome.SUCCESS)).isGreaterThanOrEqualTo(0.9);
        assertThat(experts.run(new SilencedGame<>(Registered.game(type))).rate(Outcome.SUCCESS))
                .isLessThanOrEqualTo(0.1);
    }

    @ParameterizedTest(allowZeroInvocations = true)
    @MethodSource("crewTypes")
    void botsWhoCannotBeHeardStillTryTheirLuck(String type) {
        Match<?, ?, ?> match =
                Simulation.of(3, List.of(), Skill.EXPERT, 1).match(new SilencedGame<>(Registered.game(type)), 0);
        match.runToEnd();

        assertThat(match.recording().entries())
                .anyMatch(entry -> entry instanceof Recording.Move<?> move && move.action() instanceof CrewAction.Work);
    }

    @ParameterizedTest(allowZeroInvocations = true)
    @MethodSource("crewTypes")
    void botsUseOnlyTheScreensControlsAndPhrasesAndSpeakNoFasterThanTheWordsTake(String type) {
        for (int level = Difficulty.MIN; level <= Difficulty.MAX; level++) {
            follow((CrewGame<?, ?>) Registered.game(type), level);
        }
    }

    private static <O, V extends CrewView> void follow(CrewGame<O, V> game, int level) {
        Texts texts = Texts.shared()
                .withBundleOf(ViewRegistry.load(game.getClass().getClassLoader())
                        .find(game)
                        .orElseThrow()
                        .getClass());
        Match<O, CrewAction, V> played = Simulation.of(level, Modifier.allAt(level % 2 * 0.5), Skill.EXPERT, 1)
                .match(game, level);
        played.runToEnd();
        Match<O, CrewAction, V> match = Replay.of(game, played.recording()).match();
        for (Recording.Entry<CrewAction> entry : played.recording().entries()) {
            while (match.tick() < entry.tick()) {
                match.step();
            }
            if (entry instanceof Recording.Move<CrewAction> move) {
                V view = match.view(move.seat());
                SeatDisplay display = view.display();
                assertThat(Json.read(Json.write(view), game.viewType())).isEqualTo(view);
                assertThat(display.choices()).hasSizeLessThanOrEqualTo(PhraseChoice.MOST);
                boolean accepted = match.act(move.seat(), move.action()).accepted();
                if (accepted && move.action() instanceof CrewAction.Say say) {
                    String words = texts.get(view.wordsOf(say.phrase()));
                    assertThat(PhraseChoice.phrasesIn(display.choices())).contains(say.phrase());
                    assertThat(game.wordsIn(say.phrase()))
                            .as(words)
                            .isGreaterThanOrEqualTo(words.split(" ", -1).length);
                } else if (accepted && move.action() instanceof CrewAction.Work work) {
                    assertThat(display.panel().inputs()).contains(work.input());
                }
            }
        }
        assertThat(texts.missingKeys()).isEmpty();
    }
}
