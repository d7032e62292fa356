package dogwatch.fx.games.bargain;

import dogwatch.fx.board.Effects;
import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.CreatureKind;
import dogwatch.sim.games.bargain.model.EnemyTactic;
import dogwatch.sim.games.bargain.model.HarmSource;
import dogwatch.sim.games.bargain.model.Loot;
import dogwatch.sim.games.bargain.model.RunEvent;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.text.Text;

/** Animates a turn's events: lunges, blows, missiles and rising numbers. Enemies act just after the hero. */
final class BargainFeedback {
    private static final double ENEMY_DELAY = 0.11;
    private static final double LUNGE = 16;
    private static final double RECOIL = 6;
    private static final double BLOW_SECONDS = 0.3;
    private static final double FLIGHT_SECONDS = 0.14;
    private static final double BLOW_FROM_SCALE = 0.6;
    private static final double RISE_SECONDS = 0.85;
    private static final double RISE = 26;
    private static final double LINE = 20;
    private static final double SHADOW_DROP = 1.5;
    private static final double WIDE_RIPPLE = 5 * BargainLayout.TILE;

    private final Look look;
    private final Effects effects;
    private final CreatureFigures figures;
    private final Group layer = new Group();

    /** How many floating labels each cell has shown this turn, so that they stack instead of overlapping. */
    private final Map<Cell, Integer> spoken = new HashMap<>();

    private double delay;

    BargainFeedback(Look look, Effects effects, CreatureFigures figures) {
        this.look = look;
        this.effects = effects;
        this.figures = figures;
        Stream.of(EnemyTactic.values()).map(BargainFeedback::blowOf).forEach(look::sprite);
    }

    Node node() {
        return layer;
    }

    void play(BargainView view) {
        spoken.clear();
        delay = 0;
        for (RunEvent event : view.events()) {
            if (event instanceof RunEvent.FloorEntered) {
                figures.clear();
                layer.getChildren().clear();
            } else {
                actOut(event, view);
                celebrate(event, view.hero().at());
            }
        }
    }

    private void actOut(RunEvent event, BargainView view) {
        if (event instanceof RunEvent.Moved moved && moved.gait() == RunEvent.Gait.BLINK) {
            figures.of(moved.id()).ifPresent(figure -> figure.jumpTo(moved.to()));
            effects.ripple(BargainLayout.centre(moved.from()), BargainLayout.TILE, Tone.VIOLET);
        } else if (event instanceof RunEvent.Attacked attack) {
            attack(attack);
        } else if (event instanceof RunEvent.Hurt hurt) {
            hurt(hurt, view);
        } else if (event instanceof RunEvent.Died death) {
            figures.fell(death);
            effects.sparks(
                    BargainLayout.centre(death.at()), death.kind() == CreatureKind.PLAYER ? Tone.DANGER : Tone.EMBER);
        } else if (event instanceof RunEvent.Healed healed) {
            say(healed.at(), "+" + healed.amount(), Tone.GOOD);
        } else if (event instanceof RunEvent.Woke woke) {
            say(woke.at(), "!", Tone.CAUTION);
        } else if (event instanceof RunEvent.Summoned summoned) {
            effects.ripple(BargainLayout.centre(summoned.at()), BargainLayout.TILE, Tone.VIOLET);
        }
    }

    private void celebrate(RunEvent event, Cell hero) {
        if (event instanceof RunEvent.Collected loot && loot.loot() == Loot.GOLD) {
            say(loot.at(), "+" + loot.amount(), Tone.YELLOW);
        } else if (event instanceof RunEvent.Waited) {
            effects.ripple(BargainLayout.centre(hero), BargainLayout.TILE / 2, Tone.MUTED);
        } else if (event instanceof RunEvent.Levelled) {
            effects.sparks(BargainLayout.centre(hero), Tone.GOOD);
        } else if (event instanceof RunEvent.Signed signed) {
            effects.sparks(
                    BargainLayout.centre(hero), BargainArt.tone(signed.deal().sin()));
            effects.ripple(
                    BargainLayout.centre(hero),
                    2 * BargainLayout.TILE,
                    BargainArt.tone(signed.deal().sin()));
        } else if (event instanceof RunEvent.BossRose) {
            effects.ripple(BargainLayout.centre(hero), WIDE_RIPPLE, Tone.DANGER);
        }
    }

    private void attack(RunEvent.Attacked attack) {
        if (attack.kind() != CreatureKind.PLAYER) {
            delay = ENEMY_DELAY;
        }
        if (attack.cells().isEmpty()) {
            effects.ripple(BargainLayout.centre(attack.from()), BargainLayout.TILE, Tone.VIOLET);
            return;
        }
        Vec first = BargainLayout.centre(attack.cells().get(0));
        figures.of(attack.id()).ifPresent(figure -> {
            figure.face(first);
            figure.lunge(first, attack.tactic() == EnemyTactic.SHOOT ? -RECOIL : LUNGE, delay);
        });
        if (attack.tactic() == EnemyTactic.SHOOT) {
            shoot(
                    BargainLayout.centre(attack.from()),
                    BargainLayout.centre(attack.cells().get(attack.cells().size() - 1)));
        } else {
            attack.cells().forEach(cell -> strike(blowOf(attack.tactic()), BargainLayout.centre(cell)));
        }
    }

    private static Art blowOf(EnemyTactic tactic) {
        return BargainArt.mark(
                switch (tactic) {
                    case SHOOT -> "arrow";
                    case SMASH, CHARGE -> "crash";
                    case BURST, HEX, NOVA -> "blast";
                    case COIN_RAIN -> "coins";
                    case BECKON -> "chain";
                    case TORPOR -> "frost";
                    default -> "slash";
                });
    }

    private void strike(Art blow, Vec at) {
        Node sprite = Geometry.moved(look.sprites().centred(blow), at);
        briefly(sprite, BLOW_SECONDS, done -> {
            sprite.setOpacity(1 - done * done);
            sprite.setScaleX(look.reducedMotion() ? 1 : Numbers.lerp(BLOW_FROM_SCALE, 1, Ease.out(2 * done)));
            sprite.setScaleY(sprite.getScaleX());
        });
    }

    private void shoot(Vec from, Vec to) {
        Node arrow = look.sprites().centred(blowOf(EnemyTactic.SHOOT));
        Vec flight = to.minus(from);
        arrow.setRotate(Geometry.degreesOf(flight));
        briefly(arrow, FLIGHT_SECONDS, done -> Geometry.moved(arrow, from.plus(flight.times(done))));
    }

    private void hurt(RunEvent.Hurt hurt, BargainView view) {
        if (hurt.kind() == CreatureKind.PLAYER) {
            say(hurt.at(), "-" + hurt.amount(), Tone.DANGER);
            if (hurt.cause() != HarmSource.DEAL) {
                effects.shake();
            }
        } else {
            say(hurt.at(), hurt.amount() + (hurt.opening() ? "!" : ""), hurt.opening() ? Tone.YELLOW : Tone.TEXT);
            figures.of(hurt.id())
                    .ifPresent(figure ->
                            figure.lunge(BargainLayout.centre(view.hero().at()), -RECOIL, delay));
        }
    }

    private void say(Cell cell, String words, Tone tone) {
        Vec start = BargainLayout.centre(cell).minus(new Vec(0, LINE * (spoken.merge(cell, 1, Integer::sum) - 1)));
        Text shadow = InstrumentText.ADVICE.centred(new Vec(SHADOW_DROP, SHADOW_DROP), words, look.color(Tone.SHADOW));
        Text face = InstrumentText.ADVICE.centred(Vec.ZERO, words, look.color(tone));
        Group both = new Group(shadow, face);
        briefly(both, RISE_SECONDS, done -> {
            Geometry.moved(both, start.minus(new Vec(0, look.reducedMotion() ? RISE : RISE * Ease.out(done))));
            face.setOpacity(Ease.out(1 - done));
            shadow.setOpacity(face.getOpacity());
        });
    }

    private void briefly(Node node, double seconds, DoubleConsumer progress) {
        double wait = delay;
        layer.getChildren().add(node);
        effects.tween(
                wait + seconds,
                done -> {
                    double share = (done * (wait + seconds) - wait) / seconds;
                    node.setVisible(share >= 0);
                    progress.accept(Math.max(0, share));
                },
                () -> layer.getChildren().remove(node));
    }
}
