package dogwatch.fx.instruments.crew;

import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.Pointer;
import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.contract.Message;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.talk.CrewAction;
import dogwatch.sim.talk.CrewView;
import dogwatch.sim.talk.SeatDisplay;
import dogwatch.sim.talk.Talk;
import dogwatch.sim.talk.TalkPanel;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.controls.ControlPanelPane;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;

/** The board of any crew game: an instruction, the seat's panel of controls, and the talk below them. */
final class CrewBoard<V extends CrewView> implements Board<V>, Controls {
    private static final Rectangle2D INSTRUCTION = new Rectangle2D(16, 12, 828, 46);
    private static final Rectangle2D PANEL = new Rectangle2D(16, 66, 828, 404);
    private static final Rectangle2D TALK = new Rectangle2D(16, 478, 828, 192);
    private static final Sound LINE_HEARD = Sound.of(
            Note.of(Note.Wave.SINE, 988, 0.05).withGain(0.15),
            Note.of(Note.Wave.SINE, 1319, 0.07).withGain(0.15).after(0.06));

    private final BoardContext<CrewAction> context;
    private final Look look;
    private final InstructionBar instruction;
    private final ControlPanelPane controls;
    private final ControlPanelPane talk;
    private final TalkPanel talkPanel;
    private final CrewStatus status;
    private V view;
    private SeatDisplay display;

    CrewBoard(BoardContext<CrewAction> context, Art backdrop, V first) {
        this.context = context;
        look = context.look();
        view = first;
        display = first.display();
        instruction = new InstructionBar(look, INSTRUCTION);
        controls = pane("controls", PANEL, input -> act(CrewAction.Work.of(input)));
        talk = pane("talk", TALK, input -> pick(input.value()));
        talk.hideCursor();
        if (!context.controlled()) {
            controls.hideCursor();
        }
        talkPanel = new TalkPanel(this::nameOf, index -> look.keyName(KeyControl.PICKS.get(index)));
        status = new CrewStatus(look);
        context.pieces().add(0, new Backdrop(look, backdrop));
        context.pieces().add(1, instruction, controls, talk);
        draw();
    }

    private ControlPanelPane pane(String id, Rectangle2D place, Consumer<ControlInput> send) {
        ControlPanelPane pane = new ControlPanelPane(look, place.getWidth(), place.getHeight(), send);
        pane.setId(id);
        pane.relocate(place.getMinX(), place.getMinY());
        return pane;
    }

    private Message nameOf(int seat) {
        List<String> names = context.seating().names();
        return seat < names.size() ? Message.literal(names.get(seat)) : Message.of("talk.partner");
    }

    @Override
    public Node status() {
        return status;
    }

    @Override
    public void show(V next) {
        if (next.equals(view)) {
            return;
        }
        SeatDisplay before = display;
        int heard =
                view.talk().lines().stream().mapToInt(Talk.Line::number).max().orElse(0);
        view = next;
        display = next.display();
        Point2D cursor = controls.localToParent(controls.cursorPoint());
        Vec at = new Vec(cursor.getX(), cursor.getY());
        if (display.mistakes().reached() > before.mistakes().reached()) {
            look.play(Sounds.ERROR);
            context.effects().shake();
        } else if (display.progress().reached() > before.progress().reached()) {
            look.play(Sounds.progress(display.progress().reached()));
            context.effects().sparks(at, Tone.GOOD);
        }
        if (next.talk().after(heard).stream().anyMatch(line -> line.seat() != next.seat())) {
            look.play(LINE_HEARD);
        }
        draw();
    }

    private void draw() {
        instruction.show(display.instruction(), display.timeLeft());
        controls.show(display.panel());
        talk.show(talkPanel.panel(view, display.choices()));
        status.show(display, partners());
    }

    private List<String> partners() {
        List<String> names = context.seating().names();
        return names.isEmpty()
                ? List.of(look.text("talk.ai_partner"))
                : IntStream.range(0, Math.max(2, names.size()))
                        .filter(seat -> seat != view.seat())
                        .mapToObj(seat -> look.texts().get(nameOf(seat)))
                        .toList();
    }

    @Override
    public void frame(double seconds) {
        controls.animate(seconds);
        talk.animate(seconds);
    }

    private void pick(int index) {
        talkPanel.pick(index).ifPresent(phrase -> act(new CrewAction.Say(phrase)));
        draw();
    }

    private void act(CrewAction action) {
        if (context.act(action) instanceof Verdict.Refused refused) {
            look.play(Sounds.ERROR);
            context.effects().floating(Geometry.middleOf(PANEL), look.texts().get(refused.reason()), Tone.CAUTION);
        }
    }

    @Override
    public Controls controls() {
        return this;
    }

    @Override
    public void tick() {}

    @Override
    public void key(KeyControl control, boolean down) {
        if (down && KeyControl.PICKS.contains(control)) {
            look.play(Sounds.PRESS);
            pick(KeyControl.PICKS.indexOf(control));
        } else if (down) {
            controls.key(control);
        }
    }

    @Override
    public void pointer(Pointer pointer) {
        for (ControlPanelPane pane : List.of(controls, talk)) {
            Point2D point = pane.parentToLocal(pointer.at().x(), pointer.at().y());
            switch (pointer.gesture()) {
                case MOVE -> pane.pointerMoved(point);
                case PRESS -> pane.pointerPressed(point);
                case DRAG -> pane.pointerDragged(point);
                case RELEASE -> pane.pointerReleased();
            }
        }
    }

    @Override
    public void release() {
        controls.pointerReleased();
    }
}
