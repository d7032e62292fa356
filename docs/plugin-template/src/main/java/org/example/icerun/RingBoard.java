package org.example.icerun;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.GameView;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;
import java.util.HashMap;
import java.util.Map;
import javafx.scene.Node;
import org.example.icerun.View.Kind;
import org.example.icerun.View.Lump;

/** One match on the screen. It decides nothing: it compares each view with the last, and answers with motion and sound. */
final class RingBoard implements Board<View> {
    static final double WIDTH = GameView.LARGEST.getWidth();

    private static final double HEIGHT = GameView.LARGEST.getHeight();
    private static final int SKY_LAYER = 0;
    private static final int LUMP_LAYER = 1;
    private static final int TUG_LAYER = 2;

    /** Lumps fade in and out over this share of the height, so that none crosses the frame. */
    private static final double FADE = 0.08;

    private static final double FRAME = 0.04;
    private static final double TUMBLE_DEGREES = 200;
    private static final double LEAN_DEGREES = 150;
    private static final double LEAN_SECONDS = 0.25;
    private static final double FLAME_SECONDS = 0.5;
    private static final double TUG_BELOW_SCOOP = 46;
    private static final double SCOOP_ART_WIDTH = 160;
    private static final double GULP = 1.2;
    private static final int NOTES_IN_A_RUN = 10;
    private static final Sound CRUNCH =
            Sound.of(Note.of(Note.Wave.SQUARE, 140, 0.35).slidingTo(50).withNoise(0.7));

    private record Drawn(Kind kind, Entity piece) {}

    private final BoardContext<Action> context;
    private final Look look;
    private final Helm helm;
    private final Gauges gauges;
    private final Entity tug;
    private final Node flames;
    private final Map<Integer, Drawn> drawn = new HashMap<>();
    private View shown;
    private double age;
    private double trailing;

    RingBoard(BoardContext<Action> context, View first) {
        this.context = context;
        look = context.look();
        shown = first;
        trailing = first.tug();
        helm = new Helm(context, () -> shown.tug());
        gauges = new Gauges(look);
        context.pieces().add(SKY_LAYER, new Backdrop(look, art("ring")));
        Node scoop = look.sprites().centred(art("scoop").zoomed(2 * first.reach() * WIDTH / SCOOP_ART_WIDTH));
        Node hull = look.sprites().centred(art("tug"));
        flames = look.sprites().centred(art("flames"));
        hull.setTranslateY(TUG_BELOW_SCOOP);
        flames.setTranslateY(2 * TUG_BELOW_SCOOP);
        tug = context.pieces().add(TUG_LAYER, scoopOf(first), flames, scoop, hull);
    }

    static Art art(String name) {
        return Art.of(RingBoard.class, name);
    }

    @Override
    public Node status() {
        return gauges.node();
    }

    @Override
    public Controls controls() {
        return helm;
    }

    @Override
    public void show(View view) {
        if (view.ice() > shown.ice()) {
            look.play(Sounds.progress(shown.ice() % NOTES_IN_A_RUN));
            context.effects().sparks(scoopOf(view), Tone.INFO);
            context.effects().snap(tug, GULP);
        }
        if (view.hits() > shown.hits()) {
            look.play(CRUNCH);
            context.effects().sparks(scoopOf(view), Tone.EMBER);
            context.effects().floating(scoopOf(view), look.text("hit"), Tone.DANGER);
            context.effects().shake();
        }
        shown = view;
        gauges.show(view);
    }

    @Override
    public void frame(double seconds) {
        age += seconds;
        trailing = Ease.follow(trailing, shown.tug(), seconds, LEAN_SECONDS);
        tug.setX(scoopOf(shown).x());
        if (!look.reducedMotion()) {
            tug.setRotation((shown.tug() - trailing) * LEAN_DEGREES);
            flames.setOpacity(1 - Ease.wave(age, FLAME_SECONDS) / 2);
        }
        Map<Integer, Drawn> gone = new HashMap<>(drawn);
        drawn.clear();
        for (Lump lump : shown.lumps()) {
            boolean same = gone.containsKey(lump.id()) && gone.get(lump.id()).kind() == lump.kind();
            drawn.put(lump.id(), same ? gone.remove(lump.id()) : pieceFor(lump));
            place(drawn.get(lump.id()).piece(), lump);
        }
        gone.values().forEach(old -> old.piece().removeFromWorld());
    }

    private Drawn pieceFor(Lump lump) {
        return new Drawn(lump.kind(), context.pieces().add(LUMP_LAYER, Vec.ZERO, art(Keys.of(lump.kind()))));
    }

    private void place(Entity piece, Lump lump) {
        piece.setPosition(lump.x() * WIDTH, lump.y() * HEIGHT);
        piece.setOpacity(Numbers.clamp((Math.min(lump.y(), 1 - lump.y()) - FRAME) / FADE, 0, 1));
        if (lump.kind() != Kind.UNKNOWN && !look.reducedMotion()) {
            piece.setRotation((lump.x() - lump.y()) * TUMBLE_DEGREES);
        }
    }

    private static Vec scoopOf(View view) {
        return new Vec(view.tug() * WIDTH, View.SCOOP_LINE * HEIGHT);
    }
}
