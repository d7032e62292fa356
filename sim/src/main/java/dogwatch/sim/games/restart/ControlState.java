package dogwatch.sim.games.restart;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Ticks;

/** One control of a panel, as the rules keep it. */
final class ControlState {
    private static final int MARK_TICKS = Ticks.of(1.5);
    private static final int AT_REST = -1;

    private final String id;
    private final ControlName name;
    private final ControlKind kind;
    private final boolean cracked;
    private int value;
    private int restedValue;
    private int restsAt = AT_REST;
    private int graceUntil;
    private RestartView.Mark mark = RestartView.Mark.NONE;
    private int markedUntil;

    ControlState(String id, ControlName name, ControlKind kind, boolean cracked, int value) {
        this.id = id;
        this.name = name;
        this.kind = kind;
        this.cracked = cracked;
        this.value = value;
        restedValue = value;
    }

    String id() {
        return id;
    }

    ControlName name() {
        return name;
    }

    ControlKind kind() {
        return kind;
    }

    Setting setting() {
        return new Setting(name, kind, value);
    }

    /** Moves it, and notes when it will have come to rest if it is a dial or a slider. */
    void move(int next, int restTick) {
        value = next;
        restsAt = kind.travels() ? restTick : AT_REST;
    }

    boolean moving() {
        return restsAt != AT_REST;
    }

    boolean restsBy(int tick) {
        return moving() && restsAt <= tick;
    }

    /** Brings it to rest, and returns whether it stands somewhere else than when it last rested. */
    boolean rest() {
        boolean changed = value != restedValue;
        restedValue = value;
        restsAt = AT_REST;
        return changed;
    }

    void forgiveUntil(int tick) {
        graceUntil = tick;
    }

    boolean forgivenAt(int tick) {
        return tick < graceUntil;
    }

    void mark(RestartView.Mark next, int tick) {
        mark = next;
        markedUntil = tick + MARK_TICKS;
    }

    /** Returns a control that looks the same, but has the other name's first word wherever a crack hides it. */
    ControlState withHiddenWordOf(ControlName other) {
        ControlState copy = new ControlState(
                id, cracked ? new ControlName(other.first(), name.second()) : name, kind, cracked, value);
        copy.mark = mark;
        copy.markedUntil = markedUntil;
        return copy;
    }

    RestartView.PanelControl view(int tick) {
        return new RestartView.PanelControl(
                id,
                cracked ? name.withoutFirstWord() : name,
                kind,
                value,
                tick < markedUntil ? mark : RestartView.Mark.NONE);
    }

    void digest(Digest out) {
        setting().digest(out);
        out.add(id).add(cracked).add(restedValue).add(restsAt).add(graceUntil);
    }
}
