//! A class list's CSV as cells, and what each column's heading says that it holds.

use super::words::key;
use crate::kernel::{Message, msg};

const MAX_MEGABYTES: usize = 20;
/// The headings are looked for in so many rows, since a title may stand above them.
const MAX_TITLE_ROWS: usize = 30;
/// Without it, Excel misreads Chinese names.
pub(crate) const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Field {
    Id,
    Name,
    GivenName,
    FamilyName,
    Group,
    Grade,
    Maximum,
    GradeDate,
    Comment,
    Other,
}

/// In lower case, and without spaces or punctuation.
const HEADINGS: [(Field, &str); 9] = [
    (
        Field::Id,
        "id identifier idnumber studentid studentnumber studentno sid uid userid sisuserid \
         sisloginid orgdefinedid displayid username login loginid netid email emailaddress rollno \
         rollnumber matrikelnummer identifiant identificador 学号 學號 学生学号 学工号 账号 用户名 \
         标识符 识别码 邮箱 电子邮件地址",
    ),
    (
        Field::Name,
        "name fullname student studentname vollständigername nomcomplet nombrecompleto 姓名 全名 \
         学生 学生姓名",
    ),
    (Field::GivenName, "firstname givenname first forename vorname prénom 名 名字"),
    (Field::FamilyName, "lastname familyname surname last nachname nom 姓 姓氏"),
    (Field::Group, "group groupname team teamname gruppe groupe grupo 小组 组别 分组"),
    (Field::Grade, "grade mark score points bewertung calificación 成绩 成績 分数 得分"),
    (
        Field::Maximum,
        "maximumgrade maxgrade maxpoints bestwertung notemaximale calificaciónmáxima 最高分 \
         最高成绩 满分",
    ),
    (Field::GradeDate, "lastmodifiedgrade"),
    (Field::Comment, "feedbackcomments 反馈评语"),
];

impl Field {
    pub(crate) fn of(heading: &str) -> Self {
        let own = key(heading);
        let found = HEADINGS.iter().find(|(_, all)| all.split_whitespace().any(|one| one == own));
        found.map_or(Self::Other, |(field, _)| *field)
    }

    pub(crate) fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::GivenName | Self::FamilyName)
    }

    pub(crate) fn identifies(self) -> bool {
        self == Self::Id || self.is_name()
    }
}

#[derive(Clone)]
pub(crate) struct Sheet {
    /// Every row, with those above the headings.
    pub(crate) rows: Vec<Vec<String>>,
    /// The row of the headings.
    pub(crate) header: usize,
    /// One for each heading.
    pub(crate) fields: Vec<Field>,
    delimiter: u8,
    has_byte_order_mark: bool,
}

impl Sheet {
    pub(super) fn read(bytes: &[u8]) -> Result<Self, Message> {
        if bytes.len() > MAX_MEGABYTES << 20 {
            return Err(msg!("error-too-large", megabytes = MAX_MEGABYTES));
        }
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        if is_malformed || text.contains('\0') {
            return Err(msg!("grade-list-not-text"));
        }
        let has_byte_order_mark = encoding_rs::Encoding::for_bom(bytes).is_some();
        let readings = [b'|', b'\t', b';', b',']
            .map(|delimiter| Self::split(&text, delimiter, has_byte_order_mark));
        let best = readings
            .into_iter()
            .flatten()
            .max_by_key(|sheet| (known(&sheet.fields), sheet.first_broken_row().is_none()))
            .ok_or_else(|| msg!("grade-list-no-headings"))?;
        match best.first_broken_row() {
            Some(row) => Err(msg!("grade-list-broken-row", row = (row + 1).to_string())),
            None => Ok(best),
        }
    }

    /// `None` if no row then has a heading for IDs or names.
    fn split(text: &str, delimiter: u8, has_byte_order_mark: bool) -> Option<Self> {
        let mut format = csv::ReaderBuilder::new();
        format.delimiter(delimiter).has_headers(false).flexible(true);
        let records = format.from_reader(text.as_bytes()).into_records().flatten();
        let rows: Vec<Vec<String>> =
            records.map(|record| record.iter().map(str::to_owned).collect()).collect();
        let fields_of = |row: &Vec<String>| row.iter().map(|cell| Field::of(cell)).collect();
        let (header, fields) = (rows.iter().take(MAX_TITLE_ROWS).map(fields_of).enumerate())
            .filter(|(_, fields): &(_, Vec<Field>)| fields.iter().any(|field| field.identifies()))
            .rev()
            .max_by_key(|(_, fields)| known(fields))?;
        Some(Self { rows, header, fields, delimiter, has_byte_order_mark })
    }

    /// A stray separator shifts a row's cells, and a stray quote swallows the rows after it.
    fn first_broken_row(&self) -> Option<usize> {
        let is_misplaced = |(column, cell): (usize, &String)| match self.fields.get(column) {
            Some(field) => field.identifies() && cell.trim().contains(['\n', '\r']),
            None => !cell.trim().is_empty(),
        };
        self.body().find(|&row| self.rows[row].iter().enumerate().any(is_misplaced))
    }

    /// The rows under the headings.
    pub(crate) fn body(&self) -> std::ops::Range<usize> {
        self.header + 1..self.rows.len()
    }

    pub(crate) fn columns(&self, field: Field) -> impl Iterator<Item = usize> {
        (0..self.fields.len()).filter(move |&column| self.fields[column] == field)
    }

    pub(crate) fn column(&self, field: Field) -> Option<usize> {
        self.columns(field).next()
    }

    pub(crate) fn heading(&self, column: usize) -> &str {
        self.cell(self.header, column)
    }

    pub(crate) fn cell(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", |cell| cell.trim())
    }

    /// The row's first cell of this field.
    pub(crate) fn value(&self, row: usize, field: Field) -> &str {
        self.column(field).map_or("", |column| self.cell(row, column))
    }

    pub(crate) fn set(&mut self, row: usize, column: usize, text: String) {
        let cells = &mut self.rows[row];
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
    }

    pub(crate) fn to_csv(&self) -> String {
        let start = if self.has_byte_order_mark { BYTE_ORDER_MARK } else { "" };
        let mut format = csv::WriterBuilder::new();
        format.delimiter(self.delimiter).flexible(true);
        let mut csv = format.from_writer(Vec::from(start));
        self.rows.iter().try_for_each(|row| csv.write_record(row)).expect("it is in memory");
        String::from_utf8(csv.into_inner().expect("it is in memory")).expect("it is text")
    }
}

fn known(fields: &[Field]) -> usize {
    fields.iter().filter(|&&field| field != Field::Other).count()
}
