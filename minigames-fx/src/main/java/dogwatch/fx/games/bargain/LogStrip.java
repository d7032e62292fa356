package dogwatch.fx.games.bargain;

import dogwatch.fx.board.GameView;
import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.Theme;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import javafx.scene.transform.Scale;

/** The strip under the dungeon: the log on the left, and on the right what is being looked at. */
final class LogStrip extends Group {
    private static final double HEIGHT = GameView.WIDEST.getHeight() - BargainLayout.HEIGHT;
    private static final double LOG_WIDTH = 560;
    private static final double CAPTION_LEFT = LOG_WIDTH + 2 * Boxes.WIDE;
    private static final double CAPTION_WIDTH = BargainLayout.WIDTH - CAPTION_LEFT - Boxes.GAP;
    private static final int LINES = 4;
    private static final double LINE = 17.5;
    private static final double FIRST_BASELINE = 18;
    private static final double SPACE = 6;
    private static final double OLD_OPACITY = 0.65;
    private static final double FONT_SIZE = 15;

    private final Look look;
    private final Font plain = Font.font(Theme.WORD_FONT, FONT_SIZE);
    private final Font bold = Font.font(Theme.WORD_FONT, FontWeight.BOLD, FONT_SIZE);
    private final Group log = new Group();
    private final Group caption = new Group();
    private final Deque<List<Text>> lines = new ArrayDeque<>();
    private List<TonedText> described = List.of();

    LogStrip(Look look) {
        this.look = look;
        Rectangle plate = new Rectangle(BargainLayout.WIDTH, HEIGHT, look.color(Tone.PANEL));
        Rectangle divider = new Rectangle(1, HEIGHT - Boxes.WIDE, look.color(Tone.LINE));
        log.setId("log");
        caption.setId("caption");
        getChildren()
                .addAll(
                        plate,
                        new Rectangle(BargainLayout.WIDTH, 1, look.color(Tone.LINE)),
                        Geometry.moved(divider, new Vec(CAPTION_LEFT - Boxes.WIDE, Boxes.GAP)),
                        Geometry.moved(log, new Vec(Boxes.GAP, FIRST_BASELINE)),
                        Geometry.moved(caption, new Vec(CAPTION_LEFT, FIRST_BASELINE)));
        setTranslateY(BargainLayout.HEIGHT);
    }

    /** Writes the sentences to the log on a new line, and dims the earlier lines. */
    void write(List<TonedText> sentences) {
        if (sentences.isEmpty()) {
            return;
        }
        lines.forEach(line -> line.forEach(text -> text.setOpacity(OLD_OPACITY)));
        double used = LOG_WIDTH;
        for (TonedText tonedText : sentences) {
            Text text = text(tonedText, plain, LOG_WIDTH);
            if (used + text.getLayoutBounds().getWidth() > LOG_WIDTH) {
                lines.add(new ArrayList<>());
                used = 0;
            }
            text.setX(used);
            lines.getLast().add(text);
            used += text.getLayoutBounds().getWidth() + SPACE;
        }
        while (lines.size() > LINES) {
            lines.removeFirst();
        }
        stack(log, lines);
    }

    void describe(List<TonedText> sentences) {
        if (!sentences.equals(described)) {
            described = sentences;
            stack(
                    caption,
                    IntStream.range(0, sentences.size())
                            .mapToObj(index ->
                                    List.of(text(sentences.get(index), index == 0 ? bold : plain, CAPTION_WIDTH)))
                            .toList());
        }
    }

    private static void stack(Group group, Collection<List<Text>> rows) {
        group.getChildren().clear();
        double baseline = 0;
        for (List<Text> row : rows) {
            for (Text text : row) {
                text.setY(baseline);
            }
            group.getChildren().addAll(row);
            baseline += LINE;
        }
    }

    /** Creates a sentence's text node, narrowed to fit if it is too long, as a translation may be. */
    private Text text(TonedText tonedText, Font font, double room) {
        Text text = new Text(tonedText.words());
        text.setFont(font);
        text.setFill(look.color(tonedText.tone()));
        if (text.getLayoutBounds().getWidth() > room) {
            text.getTransforms().add(new Scale(room / text.getLayoutBounds().getWidth(), 1));
        }
        return text;
    }
}
