package dogwatch.viewmodels.phones;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;
import java.util.ArrayList;
import java.util.List;

/** The squares of a QR code, with the blank margin that scanners need. */
public final class QrCode {
    /** Black on bright white, whatever colours the terminal has. */
    private static final String INK_ON_PAPER = "\u001b[30;107m";

    private static final String USUAL_COLOURS = "\u001b[0m";
    private static final String HALF_BLOCKS = " \u2584\u2580\u2588";

    private final BitMatrix squares;

    public QrCode(String text) {
        try {
            squares = new QRCodeWriter().encode(text, BarcodeFormat.QR_CODE, 0, 0);
        } catch (WriterException tooLong) {
            throw new IllegalArgumentException(tooLong);
        }
    }

    /** Returns how many squares there are along a side. */
    public int side() {
        return squares.getWidth();
    }

    public boolean dark(int column, int row) {
        return row < side() && squares.get(column, row);
    }

    /** Draws it for a terminal, with two rows to a line. */
    public List<String> forATerminal() {
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < side(); row += 2) {
            StringBuilder line = new StringBuilder(INK_ON_PAPER);
            for (int column = 0; column < side(); column++) {
                line.append(HALF_BLOCKS.charAt((dark(column, row) ? 2 : 0) + (dark(column, row + 1) ? 1 : 0)));
            }
            lines.add(line.append(USUAL_COLOURS).toString());
        }
        return lines;
    }
}
