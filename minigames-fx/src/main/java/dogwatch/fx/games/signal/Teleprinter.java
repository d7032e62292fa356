package dogwatch.fx.games.signal;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.signal.SignalView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import java.util.Random;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** Prints the message, which turns from shifting cipher into words as the lock builds. */
final class Teleprinter {
    private static final Vec CAPTION = new Vec(210, 531);
    private static final Vec CORNER = new Vec(210, 548);
    private static final double WIDTH = 404;
    private static final double LINE_GAP = 5;
    private static final double CIPHER_OPACITY = 0.4;
    private static final double CHURN_SECONDS = 0.08;

    /** Letters and digits only, so that the cipher breaks into the same lines as the words. */
    private static final String GLYPHS = "BCDFGHJKLMNPQRSTVWXZ0123456789";

    private final Look look;
    private final String message;
    private final char[] cipher;
    private final Text clear;
    private final Text hidden;
    private final Random random = new Random();
    private double churnAge;

    Teleprinter(BoardContext<?> context, SignalView first) {
        look = context.look();
        message = look.text("message." + first.message());
        cipher = message.toCharArray();
        for (int i = 0; i < cipher.length; i++) {
            scramble(i);
        }
        clear = InstrumentText.READOUT.from(Vec.ZERO, "", look.color(Tone.YELLOW));
        clear.setId("decoded");
        hidden = InstrumentText.READOUT.from(Vec.ZERO, "", look.color(Tone.MUTED, CIPHER_OPACITY));
        TextFlow page = Boxes.wide(new TextFlow(clear, hidden), WIDTH);
        page.setLineSpacing(LINE_GAP);
        context.pieces().add(SignalLayout.DISPLAYS, CORNER, page);
        Text caption = InstrumentText.ENGRAVED.from(CAPTION, look.text("message"), look.color(Tone.MUTED));
        context.pieces().add(SignalLayout.DISPLAYS, caption);
    }

    void draw(SignalView view, double seconds) {
        churnAge += seconds;
        if (churnAge >= CHURN_SECONDS && !look.reducedMotion()) {
            churnAge = 0;
            scramble(random.nextInt(cipher.length));
        }
        int decoded = (int) (view.decoded() * message.length());
        clear.setText(message.substring(0, decoded));
        hidden.setText(new String(cipher, decoded, cipher.length - decoded));
    }

    String clearText() {
        return clear.getText();
    }

    private void scramble(int index) {
        if (cipher[index] != ' ') {
            cipher[index] = GLYPHS.charAt(random.nextInt(GLYPHS.length()));
        }
    }
}
