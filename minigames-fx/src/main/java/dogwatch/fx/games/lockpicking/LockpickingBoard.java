package dogwatch.fx.games.lockpicking;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.Pointer;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.lockpicking.ClipShape;
import dogwatch.sim.games.lockpicking.LockpickingAction;
import dogwatch.sim.games.lockpicking.LockpickingView;
import dogwatch.sim.games.lockpicking.TryResult;
import dogwatch.sim.offwatch.Goods;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.goods.GoodsArt;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** One lock on screen. The board holds the planned shape, and the rules see it only when it is tried. */
final class LockpickingBoard implements Board<LockpickingView>, Controls {
    private static final Vec SHACKLE = new Vec(376, 34);
    private static final double SHACKLE_RISE = 22;
    private static final double ENDING_SECONDS = 1.8;
    private static final double LOOT_PITCH = 150;
    private static final double LOOT_Y = 104;
    private static final double LOOT_ZOOM = 1.5;
    private static final double LOOT_WORDS = 56;
    private static final double GLINT_SECONDS = 5;
    private static final Vec LAMP = new Vec(706, 30);
    private static final double DIMMEST_LAMP = 0.55;
    private static final double BEND_HERTZ = 700;
    private static final double BEND_HERTZ_PER_LEVEL = 90;
    private static final Sound RATTLE = Sound.of(
            Note.of(Note.Wave.SQUARE, 260, 0.05).withNoise(0.6),
            Note.of(Note.Wave.SQUARE, 220, 0.05).withNoise(0.6).after(0.08));

    private final BoardContext<LockpickingAction> context;
    private final Look look;
    private final LockBarrel barrel;
    private final ClipControls clipControls;
    private final TryHistory tryHistory;
    private final Entity shackle;
    private final Entity lamp;
    private final Label tally = Type.BODY.paragraph("");
    private LockpickingView view;
    private ClipShape planned;
    private int chosen;
    private double age;

    LockpickingBoard(BoardContext<LockpickingAction> context, LockpickingView first) {
        this.context = context;
        look = context.look();
        view = first;
        planned = first.clip();
        context.pieces().add(LockpickingLayers.CRATE, new Backdrop(look, Art.of(LockpickingBoard.class, "crate")));
        shackle = context.pieces().add(LockpickingLayers.SHACKLE, SHACKLE, Art.of(LockpickingBoard.class, "shackle"));
        lamp = context.pieces().add(LockpickingLayers.SHACKLE, LAMP, Art.of(LockpickingBoard.class, "lamp"));
        context.pieces().add(LockpickingLayers.BODY, LockBarrel.MIDDLE, Art.of(LockpickingBoard.class, "body"));
        barrel = new LockBarrel(context, planned);
        clipControls = new ClipControls(context, first.strength());
        tryHistory = new TryHistory(context);
        tryHistory.show(first.tries());
        refresh();
    }

    @Override
    public Node status() {
        return new VBox(
                Boxes.GAP, tally, Type.NOTE.paragraph(look.text(view.guarded() ? "status.guarded" : "status.advice")));
    }

    @Override
    public void show(LockpickingView next) {
        LockpickingView before = view;
        if (next.equals(before)) {
            return;
        }
        view = next;
        if (next.clipsUsed() > before.clipsUsed()) {
            loseClip(next.snaps() > before.snaps());
        } else if (next.tries().size() > before.tries().size()) {
            answer(next.tries().get(next.tries().size() - 1));
        }
        refresh();
    }

    /** Shows a clip being snapped or replaced. The planned shape is kept, to try with the next clip. */
    private void loseClip(boolean snapped) {
        barrel.dropClip(snapped ? Tone.DANGER : Tone.MUTED);
        look.play(snapped ? Sounds.ERROR : Sounds.SNAP);
        context.effects()
                .floating(
                        LockBarrel.MIDDLE,
                        look.text(snapped ? "float.snapped" : "float.new_clip"),
                        snapped ? Tone.DANGER : Tone.STEEL);
        if (snapped) {
            context.effects().shake();
            context.effects().sparks(barrel.tipOf(0), Tone.DANGER);
        }
        ClipShape code = view.code();
        if (code != null) {
            planned = code;
            barrel.light(Tone.VIOLET);
        }
    }

    private void answer(LockpickingView.Tried tried) {
        planned = tried.bend();
        tryHistory.show(view.tries());
        TryResult tryResult = tried.answer();
        look.play(Sounds.progress(2 * tryResult.exact() + tryResult.misplaced()));
        if (view.open()) {
            springOpen();
            return;
        }
        look.play(RATTLE);
        barrel.rattle();
        // Show the result in the middle, because sparks at a pin would reveal which one is right.
        context.effects()
                .floating(
                        LockBarrel.MIDDLE,
                        look.text("float.answer", tryResult.exact(), tryResult.misplaced(), tryResult.wrong()),
                        Tone.YELLOW);
        if (tryResult.exact() > 0) {
            context.effects().sparks(LockBarrel.MIDDLE, Tone.GOOD);
        }
    }

    private void springOpen() {
        barrel.light(Tone.GOOD);
        context.effects().tween(Ease.PANEL, done -> shackle.setY(SHACKLE.y() - SHACKLE_RISE * Ease.snap(done)));
        List<Goods> contents = view.contents();
        for (int place = 0; place < contents.size(); place++) {
            Goods goods = contents.get(place);
            Vec at = new Vec(LockBarrel.MIDDLE.x() + LOOT_PITCH * (place - (contents.size() - 1) / 2.0), LOOT_Y);
            String words = look.text("goods.count", goods.count(), look.texts().name("item", goods.item()));
            Entity prize = context.pieces()
                    .add(
                            LockpickingLayers.LOOT,
                            at,
                            look.sprites().centred(Art.of(LockpickingBoard.class, "prize")),
                            look.sprites().centred(GoodsArt.of(goods.item()).zoomed(LOOT_ZOOM)),
                            InstrumentText.ENGRAVED.centred(new Vec(0, LOOT_WORDS), words, look.color(Tone.TEXT)));
            context.effects().snap(prize, 0);
        }
    }

    private void refresh() {
        clipControls.show(view, planned);
        tryHistory.select(chosen == view.pins());
        String counts = look.text("status.tally", view.pins(), view.tries().size(), view.clipsLeft());
        tally.setText(
                view.guarded()
                        ? counts + "\n" + look.text("status.careless", view.careless(), view.carelessToJam())
                        : counts);
    }

    @Override
    public void frame(double seconds) {
        age += seconds;
        barrel.draw(planned, view.clip(), chosen, seconds);
        if (!look.reducedMotion()) {
            lamp.setOpacity(Numbers.lerp(DIMMEST_LAMP, 1, Ease.wave(age, GLINT_SECONDS)));
        }
    }

    @Override
    public double endingSeconds() {
        return view.code() == null ? 0 : ENDING_SECONDS;
    }

    @Override
    public Controls controls() {
        return this;
    }

    @Override
    public void key(KeyControl control, boolean down) {
        if (!down) {
            return;
        }
        switch (control) {
            case LEFT -> move(-1);
            case RIGHT -> move(1);
            case UP -> nudge(1);
            case DOWN -> nudge(-1);
            case ACTION -> send(new LockpickingAction.Try(planned));
            case OPTION -> send(new LockpickingAction.NewClip());
            default -> {}
        }
    }

    /** Moves the selection. If the history of tries overflows, it is one more stop after the last pin. */
    private void move(int way) {
        chosen = Math.floorMod(chosen + way, view.pins() + (tryHistory.overflowing() ? 1 : 0));
        look.play(Sounds.PRESS);
        refresh();
    }

    private void nudge(int way) {
        if (chosen == view.pins()) {
            tryHistory.leaf(way);
            look.play(Sounds.PRESS);
        } else if (Math.abs(planned.values().get(chosen) + way) > ClipShape.REACH) {
            look.play(RATTLE);
            barrel.rattle();
        } else {
            bend(chosen, planned.values().get(chosen) + way);
        }
    }

    private void bend(int pin, int value) {
        if (pin != chosen || value != planned.values().get(pin)) {
            chosen = pin;
            planned = planned.with(pin, value);
            look.play(Sound.of(Note.of(Note.Wave.TRIANGLE, BEND_HERTZ + BEND_HERTZ_PER_LEVEL * value, Ease.PRESS)));
            refresh();
        }
    }

    private void send(LockpickingAction action) {
        if (context.act(action) instanceof Verdict.Refused refused) {
            look.play(Sounds.ERROR);
            context.effects().floating(LockBarrel.MIDDLE, look.texts().get(refused.reason()), Tone.CAUTION);
        }
    }

    @Override
    public void pointer(Pointer pointer) {
        Vec at = pointer.at();
        boolean press = pointer.gesture() == Pointer.Gesture.PRESS;
        if (press && ClipControls.TRY.contains(at.x(), at.y())) {
            send(new LockpickingAction.Try(planned));
        } else if (press && ClipControls.NEW_CLIP.contains(at.x(), at.y())) {
            send(new LockpickingAction.NewClip());
        } else if (press && TryHistory.contains(at) && tryHistory.overflowing()) {
            tryHistory.leaf(1);
            look.play(Sounds.PRESS);
        } else if (press || pointer.gesture() == Pointer.Gesture.DRAG) {
            barrel.pinAt(at).ifPresent(pin -> bend(pin, LockBarrel.levelAt(at)));
        }
    }

    @Override
    public void tick() {}

    @Override
    public void release() {}
}
