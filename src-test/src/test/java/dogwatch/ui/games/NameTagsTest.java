package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.MatchRequest;
import dogwatch.fx.overlay.Overlay;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.games.hockey.HockeyGame;
import dogwatch.sim.games.tennis.TennisView;
import dogwatch.sim.offwatch.Party;
import dogwatch.styles.input.KeyControl;
import dogwatch.ui.ConsoleTest;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.Test;

class NameTagsTest extends ConsoleTest {
    private static final long SEED = 1;
    private static final int LOOKS = 150;
    private static final int TICKS_BETWEEN_LOOKS = 20;

    /** Tags as near as this have been stacked, or else are about to meet. */
    private static final double TOUCHING = 4;

    @Test
    void tagsNeverCoverEachOtherInAPileUp() {
        Match<?, ?, ?> match = Simulation.of(3, List.of(), Skill.EXPERT, 1).match(new HockeyGame(), 0);
        FxThread.run(() -> get(Overlay.class)
                .open(MatchRequest.of(match, MatchRequest.Purpose.PRACTICE, "", List.of(), exit -> {}), new Pane()));
        settle();
        begin();
        int stacks = 0;
        for (int glance = 0; glance < LOOKS; glance++) {
            FxThread.run(() -> IntStream.range(0, TICKS_BETWEEN_LOOKS).forEach(tick -> match.step()));
            step(1);
            stacks += stacksAmongTags();
        }
        assertThat(stacks).as("pile-ups seen").isPositive();
    }

    @Test
    void norDoThoseOfTennisPartnersOnOneSpot() {
        practise("tennis", 1, SEED, Party.PAIR);
        tap(KeyControl.ACTION);
        FxThread.run(() -> {
            while (TwoASide.sideOf(tennis().server()) == TwoASide.HOME) {
                match().step();
            }
        });
        Stream.of(KeyControl.DOWN, KeyControl.LEFT, KeyControl.SECOND_DOWN, KeyControl.SECOND_LEFT)
                .forEach(control -> hands.press(key(control)));
        stepUntil(() -> tennis().athleteIn(0).at().equals(tennis().athleteIn(1).at()));
        assertThat(stacksAmongTags()).isPositive();
    }

    private TennisView tennis() {
        return view(TennisView.class);
    }

    /** Fails if one covers another. */
    private int stacksAmongTags() {
        List<Bounds> tags = FxThread.call(() -> stage.getScene().getRoot().lookupAll(".name-tag").stream()
                .filter(Node::isVisible)
                .map(Node::getBoundsInParent)
                .toList());
        int stacks = 0;
        for (int index = 0; index < tags.size(); index++) {
            Bounds tag = tags.get(index);
            for (Bounds other : tags.subList(0, index)) {
                assertThat(tag.intersects(other)).as("%s covers %s", tag, other).isFalse();
                stacks += other.intersects(
                                tag.getMinX(), tag.getMinY() - TOUCHING, tag.getWidth(), tag.getHeight() + 2 * TOUCHING)
                        ? 1
                        : 0;
            }
        }
        return stacks;
    }
}
