package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.fishing.FishingAction;
import dogwatch.sim.games.fishing.FishingGame;
import dogwatch.sim.games.fishing.FishingView;
import dogwatch.sim.games.fishing.FishingView.Stage;
import dogwatch.sim.games.fishing.FishingView.State;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Party;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.sound.Sounds;
import dogwatch.ui.ConsoleTest;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class FishingScreenTest extends ConsoleTest {
    private static final long SEED = 1;
    /** A key goes down when the hook is this far from where it should be, and up once it is there. */
    private static final double SLACK = 70;

    /** A bot that says where to steer. The test does the steering. */
    private final class Pilot {
        private final LocalPlayer player;
        private final Seat seat;
        private final Bot<FishingView, FishingAction> bot = new FishingGame().bot(Skill.EXPERT, new Rng(SEED));
        private final Set<KeyControl> held = EnumSet.noneOf(KeyControl.class);
        private Vec goal = new Vec(FishingView.WIDTH / 2, FishingView.HEIGHT / 3);
        private int tick = -1;

        Pilot(LocalPlayer player, int seat) {
            this.player = player;
            this.seat = new Seat(seat);
        }

        Vec goal() {
            if (tick != match().tick()) {
                tick = match().tick();
                for (FishingAction action : bot.decide((FishingView) match().view(seat))) {
                    goal = action instanceof FishingAction.Steer steer ? new Vec(steer.x(), steer.y()) : goal;
                }
            }
            return goal;
        }

        Set<KeyControl> wanted() {
            FishingView.Angler angler = water().anglers().get(seat.index());
            Vec way = goal().minus(angler.at()).plus(new Vec(0, water().top()));
            Map<KeyControl, Double> pulls = Map.of(
                    KeyControl.LEFT,
                    -way.x(),
                    KeyControl.RIGHT,
                    way.x(),
                    KeyControl.UP,
                    -way.y(),
                    KeyControl.DOWN,
                    way.y());
            return pulls.keySet().stream()
                    .filter(control -> angler.state().steerable()
                            && pulls.getOrDefault(control, 0.0) > (held.contains(control) ? 0 : SLACK))
                    .collect(Collectors.toSet());
        }

        boolean fidgets() {
            return !wanted().equals(held);
        }

        void workKeys() {
            Set<KeyControl> wanted = wanted();
            for (KeyControl control : KeyControl.ARROWS) {
                if (wanted.contains(control) && held.add(control)) {
                    hands.press(key(player.own(control)));
                } else if (!wanted.contains(control) && held.remove(control)) {
                    hands.release(key(player.own(control)));
                }
            }
        }
    }

    @Test
    void twoPlayersLandABigFishEachOnOneKeyboard() {
        practise("fishing", 1, SEED, Party.PAIR);
        List<Pilot> pilots = List.of(new Pilot(LocalPlayer.FIRST, 0), new Pilot(LocalPlayer.SECOND, 1));
        tap(KeyControl.SECOND_ACTION);
        while (!match().over()) {
            stepUntil(() ->
                    match().over() || pilots.stream().filter(Pilot::fidgets).count() > 0);
            pilots.forEach(Pilot::workKeys);
        }
        assertThat(new FishingGame().yieldOf(water()).gained()).containsExactly(Goods.of(Item.LEVIATHAN, 2));
        assertThat(heard.take()).contains(Sounds.progress(1), Sounds.GO);
        assertThat(words("fishing-status")).contains("Reed Lake", "P1", "P2", "Fish landed");
        stepUntil(OverlayPhase.RESULT);
    }

    @Test
    void isWonByMouse() {
        practise("fishing", 1, SEED);
        click("cast");
        Pilot pilot = new Pilot(LocalPlayer.FIRST, 0);
        while (!match().over()) {
            Vec pointed = pilot.goal();
            hands.moveTo(onBoard(pointed.x(), pointed.y()));
            stepUntil(() -> match().over() || pilot.goal().distanceTo(pointed) > SLACK);
        }
        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void eachPlayerMovesOnlyTheirOwnHookAndNoKeySticksAfterAPause() {
        practise("fishing", 1, SEED, Party.PAIR);
        tap(KeyControl.ACTION);
        List<Double> before = places();
        hands.press(key(KeyControl.SECOND_RIGHT));
        step(20);
        List<Double> moved = places();
        assertThat(moved.get(0)).isEqualTo(before.get(0));
        assertThat(moved.get(1)).isGreaterThan(before.get(1) + 100);
        loseFocus();
        regainFocus();
        stepUntil(OverlayPhase.PLAYING);
        step(20);
        assertThat(places()).isEqualTo(moved);
    }

    @Test
    void aSnagIsHeardAndShownAndTheTripCanBePackedUp() {
        practise("fishing", 5, SEED);
        tap(KeyControl.ACTION);
        stepUntil(() -> water().own().state() == State.SNAGGED);
        assertThat(heard.take()).contains(Sounds.ERROR);
        assertThat(words("fishing-status")).contains("Snagged");
        assertThat(((Text) node("depth")).getText())
                .isEqualTo(FishingView.metres(water().own().at().y()) + " m");
        stepUntil(() -> water().stage() == Stage.READY);
        tap(KeyControl.OPTION);
        assertThat(result().reason().key()).endsWith("packed_up");
    }

    private List<Double> places() {
        return water().anglers().stream().map(angler -> angler.at().x()).toList();
    }

    private FishingView water() {
        return view(FishingView.class);
    }
}
