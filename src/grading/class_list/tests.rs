use super::*;

fn labels(bytes: &[u8]) -> Vec<String> {
    ClassList::read(bytes).unwrap().people.into_iter().map(|person| person.label).collect()
}

#[test]
fn a_list_reads_alike_however_it_was_saved() {
    let clean = "ID,Name\n7,Ada Verne\n8,林小舟\n";
    for saved in [
        clean.to_owned(),
        clean.replace(',', ";").replace('\n', "\r\n"),
        clean.replace(',', "\t").replace('\n', "\r"),
        format!("\u{feff}Student\nAI 101, spring\n\n{}\n,\n{clean}", clean.replace(',', " , ")),
        "姓名,序号,学号\nAda Verne,1,7.0\n林小舟,2,8\n".to_owned(),
        "Email,ID,Name\nada@example.invalid,7,Ada Verne\n,8,林小舟".to_owned(),
        "OrgDefinedId,LAST NAME,first_name\n#7,Verne,Ada\n#8,林小舟\n".to_owned(),
    ] {
        assert_eq!(labels(saved.as_bytes()), ["Ada Verne (7)", "林小舟 (8)"], "{saved}");
    }
    let utf16: Vec<u8> =
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(labels(&utf16), labels(clean.as_bytes()));
    assert_eq!(labels(b"Name\nLi, Wei\nLi, Wei"), ["Li, Wei", "Li, Wei #3"]);
}

#[test]
fn a_list_that_cannot_be_read_says_why() {
    for (bytes, key) in [
        (&b"ID,Name\n1,\xd5\xc5\xc8\xfd"[..], "grade-list-not-text"),
        (b"1,Ada\n2,Bo", "grade-list-no-headings"),
        (b"ID,Name\n1,Verne, Ada", "grade-list-broken-row"),
        (b"ID,Name\n1,\"Ada\n2,Bo\n", "grade-list-broken-row"),
        (b"ID,Name\n", "grade-list-size"),
    ] {
        assert_eq!(ClassList::read(bytes).err().unwrap().key(), key);
    }
}

#[test]
fn a_text_is_one_persons_only_where_nobody_else_fits() {
    let list = "ID,Name,Email\n20231001,王伟,\n20231002,王伟,\n0020231003,Kim André,\n4,Kim Andrè,\n\
        5,\"O'Brien, Zoë\",zob@example.invalid\n6,Ada Verne,\n7,Ada Verne-Smith,\n20231008,林小舟,";
    let list = ClassList::read(list.as_bytes()).unwrap();
    for (text, people, is_certain) in [
        ("20231002王伟", &[1][..], true),
        ("王伟", &[0, 1], false),
        ("王伟明", &[], false),
        ("hw2-20231003", &[2], true),
        ("KIM ANDRE\u{301}", &[2], true),
        ("kim_andre", &[2, 3], false),
        ("obrienzoe", &[4], true),
        ("zob", &[4], true),
        ("hw-zob-agent", &[], false),
        ("4_agent", &[3], true),
        ("hw_4", &[], false),
        ("Ada Verne-Smith", &[6], true),
        ("Ada Verne-Jones", &[5], false),
        ("Maria Ada Verne", &[5], false),
        ("ada_verne_ming", &[5], false),
        ("ada_verne_util", &[5], true),
        ("Ada Verne_bfs", &[5], true),
        ("Ada Verne - Jan 5", &[5], true),
        ("20231001_Ada Verne", &[0, 5], false),
        ("20239999_林小舟", &[7], false),
    ] {
        let found = list.find(text);
        assert_eq!((&found.people[..], found.is_certain), (people, is_certain), "{text}");
    }
}
