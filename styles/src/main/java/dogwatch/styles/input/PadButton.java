package dogwatch.styles.input;

/** A gamepad's buttons, in the Xbox layout. The left stick counts as the direction pad, and the right one as four more buttons. */
public enum PadButton {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    A,
    B,
    X,
    Y,
    LB,
    RB,
    RT,
    L3,
    R3,
    SELECT,
    START,
    RS_UP,
    RS_DOWN,
    RS_LEFT,
    RS_RIGHT
}
