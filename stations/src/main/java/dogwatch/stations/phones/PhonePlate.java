package dogwatch.stations.phones;

import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.phones.PhoneSeats;
import dogwatch.viewmodels.phones.QrCode;
import java.util.Locale;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.SVGPath;

/** Invites phones aboard: the QR code, and beside it the address and the code for those who would rather type. */
public final class PhonePlate extends HBox {
    private final Look look;
    private final double side;
    private final SVGPath squares = new SVGPath();
    private final Label address = Type.SMALL_FIGURE.label("", Tone.TEXT);
    private final Label code = Type.FIGURE.label("", Tone.CAUTION);
    private String link = "";

    /** The QR code is that many units square. */
    public PhonePlate(Look shared, double side) {
        super(Boxes.WIDE);
        look = shared.withTextsOf(PhonePlate.class);
        this.side = side;
        squares.setFill(look.color(Tone.SHADOW));
        Node picture = new Group(new Rectangle(side, side, look.color(Tone.TEXT)), squares);
        picture.setId("phone-qr");
        picture.setAccessibleText(look.text("phones.picture"));
        VBox words = Boxes.growing(new VBox(
                Boxes.TIGHT,
                Type.HEADING.paragraph(look.text("phones.title"), Tone.CAUTION),
                Type.NOTE.paragraph(look.text("phones.how")),
                address,
                code));
        words.setAlignment(Pos.CENTER_LEFT);
        words.setPrefWidth(0);
        setAlignment(Pos.CENTER_LEFT);
        setMinHeight(USE_PREF_SIZE);
        setId("phones");
        getStyleClass().add("card");
        getChildren().addAll(picture, words);
    }

    public void show(PhoneSeats seats) {
        if (!link.equals(seats.link())) {
            link = seats.link();
            squares.setContent(outlineOf(new QrCode(link)));
            address.setText(seats.typedAddress());
            code.setText(seats.code());
        }
    }

    /** All the dark squares are one shape, since separate ones would show pale seams at any scale but a whole one. */
    private String outlineOf(QrCode qr) {
        double unit = side / qr.side();
        StringBuilder path = new StringBuilder();
        for (int row = 0; row < qr.side(); row++) {
            for (int column = 0; column < qr.side(); column++) {
                if (qr.dark(column, row)) {
                    path.append(String.format(
                            Locale.ROOT,
                            "M%.3f %.3fH%.3fV%.3fH%1$.3fZ",
                            column * unit,
                            row * unit,
                            (column + 1) * unit,
                            (row + 1) * unit));
                }
            }
        }
        return path.toString();
    }
}
