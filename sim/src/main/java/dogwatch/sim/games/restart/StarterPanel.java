package dogwatch.sim.games.restart;

import dogwatch.sim.contract.Message;
import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Ink;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Section;
import dogwatch.sim.controls.Symbol;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Turns the last step into what the screen draws. */
final class StarterPanel {
    /** The id of the keypad that holds the starter keys. */
    static final String KEYS = "starter";

    private static final int STAGES = 3;

    private StarterPanel() {}

    static Marking faceOf(int key) {
        return RestartPanel.faceOf(ControlKind.KEYPAD, key);
    }

    static Marking instruction(RestartView.Starter starter) {
        RestartView.Misfire misfire = starter.misfire();
        if (starter.fired()) {
            return new Marking(Message.of("restart.starter.fired"), Symbol.TICK, Ink.GOOD);
        } else if (misfire != null && starter.locked()) {
            return new Marking(Message.of("restart.starter.misfire", causeOf(misfire)), Symbol.WARNING, Ink.DANGER);
        } else if (starter.pressed() != null) {
            return Marking.of(Message.of("restart.starter.pressed")).in(Ink.MUTED);
        } else if (starter.called() != null) {
            return about(
                    starter.called(),
                    Objects.equals(starter.count(), 0) ? "restart.starter.now" : "restart.starter.ready");
        }
        return starter.key() != null
                ? about(starter.key(), "restart.starter.call")
                : Marking.of(Message.of("restart.starter.listen")).in(Ink.YELLOW);
    }

    private static Marking about(int key, String text) {
        Marking face = faceOf(key);
        return new Marking(Message.of(text, face.words()), face.symbol(), face.ink());
    }

    private static Message causeOf(RestartView.Misfire misfire) {
        return misfire.wrongKey() > 0
                ? Message.of("restart.starter.wrong_key", misfire.wrongKey())
                : Message.of("restart.starter.late", misfire.late());
    }

    static ControlPanel of(RestartView.Starter starter) {
        boolean open = !starter.locked() && starter.pressed() == null;
        List<Control.Keypad.Key> keys = IntStream.range(0, ControlKind.KEYPAD.valueCount())
                .mapToObj(key -> new Control.Keypad.Key(key, faceOf(key), Objects.equals(starter.pressed(), key), open))
                .toList();
        String part = starter.key() != null ? "restart.starter.caller." : "restart.starter.crew.";
        RestartView.Misfire misfire = starter.misfire();
        Marking press = misfire == null
                ? Marking.of(Message.of("restart.starter.warning"))
                : Marking.of(Message.of("restart.starter.try_again", causeOf(misfire)))
                        .in(Ink.CAUTION);
        return new ControlPanel(
                STAGES,
                List.of(
                        stage("key", Marking.of(Message.of(part + "key"))),
                        stage("count", Marking.of(Message.of(part + "count"))),
                        stage("press", press),
                        Section.of(
                                        Message.of("restart.starter.title"),
                                        List.of(new Control.Keypad(KEYS, readout(starter), keys.size(), keys)))
                                .spanning(STAGES)));
    }

    private static Section stage(String id, Marking words) {
        return Section.of(
                Message.of("restart.starter.stage." + id),
                List.of(Control.Page.single(id, List.of(Control.Page.Line.of(Control.Page.Style.PLAIN, words)))));
    }

    private static Marking readout(RestartView.Starter starter) {
        Integer count = starter.count();
        if (count != null) {
            return Marking.of(Message.of("restart.say.count." + count)).in(count == 0 ? Ink.GOOD : Ink.CAUTION);
        }
        return starter.locked()
                ? Marking.of(Message.of("restart.starter.charging")).in(Ink.MUTED)
                : Marking.of(Message.of("restart.starter.armed"));
    }
}
