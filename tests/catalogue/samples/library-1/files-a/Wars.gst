<gameSystem id="sys" name="Little Wars" revision="1"/>
